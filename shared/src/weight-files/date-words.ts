import { fold } from '../text/index.ts';

const LANGUAGES = ['es', 'en', 'ca', 'gl', 'pt', 'fr', 'it', 'de', 'nl'];
const FILLERS = 'de del d do of a as las la at um om st nd rd th er o h t feira'.split(' ');

/** The names that languages give to a part of a date. */
function namesOf(part: 'month' | 'weekday', dayMs: number): string[] {
  return formats[part].flatMap((format) => fold(format.format(dayMs)).match(/[a-z]{2,}/g) ?? []);
}

const formatsOf = (part: string): Intl.DateTimeFormat[] =>
  LANGUAGES.flatMap((language) =>
    ['long', 'short'].map(
      (width) => new Intl.DateTimeFormat(language, { [part]: width, timeZone: 'UTC' }),
    ),
  );
const formats = { month: formatsOf('month'), weekday: formatsOf('weekday') };

/** Spellings in use that the browser's own tables lack, or lack in some versions. */
const MONTHS = new Map(Object.entries({ mrz: 3, maerz: 3, sep: 9, sept: 9, setiembre: 9 }));
for (let month = 1; month <= 12; month++) {
  for (const name of namesOf('month', Date.UTC(2024, month - 1, 15))) {
    if (!FILLERS.includes(name)) MONTHS.set(name, month);
  }
}

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].flatMap((day) => namesOf('weekday', Date.UTC(2024, 0, day)));
const OTHER_WEEKDAYS = 'l m x j v s tues thur thurs'.split(' ');
const IDLE_WORDS = new Set([...FILLERS, ...WEEKDAYS, ...OTHER_WEEKDAYS]);

export const monthNamed = (word: string): number | undefined => MONTHS.get(word);

/** A weekday, or a word that only joins the parts of a date. */
export const isIdleWord = (word: string): boolean => IDLE_WORDS.has(word);
