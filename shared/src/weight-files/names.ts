// Tells a person's name from the other things that people write beside a weight or above a table.
import { fold } from '../text/index.ts';
import { isIdleWord, monthNamed } from './date-words.ts';
import { GIVEN_NAMES } from './given-names.ts';
import * as titles from './titles.ts';
import { unitNamed } from './written-weight.ts';

const MOST_WORDS = 4;
/** Names that a date may have in it too. */
const ALSO_DATES = new Set(['julio', 'abril', 'domingo', 'mar', 'marco']);
const ORDINARY = new Set(
  `mi mis en por tabla registro control seguimiento diario historial evolucion datos ano trimestre
  ayunas manana mananas tarde tardes noche noches antes despues casa gimnasio gym farmacia
  vacaciones verano navidad`.split(/\s+/),
);

const isOrdinary = (word: string): boolean =>
  ORDINARY.has(fold(word)) ||
  unitNamed(fold(word)) === 'kg' ||
  [titles.namesWeight, titles.namesDecoy, titles.namesOccasion].some((names) => names(word));

// One letter is an initial, sooner than a weekday.
const isOfDate = (word: string): boolean =>
  !/^\p{Lu}$/u.test(word) && (isIdleWord(fold(word)) || monthNamed(fold(word)) !== undefined);

const isGiven = (word: string): boolean => GIVEN_NAMES.has(fold(word));

export const isKnownName = (name: string): boolean => isGiven(name.split(' ')[0] ?? '');

/**
 * The words that could be a name, as in "Peso de Ana", "Eva, tras correr" or "Xoel", but also in
 * "Pádel". Empty for "cena con Ana" or "Marzo de 2026".
 */
export function nameIn(text: string): string {
  const [name = []] = text
    .slice(0, 100)
    .split(/[,;:(]| - /)
    .map((clause) =>
      (clause.match(/[\p{L}\p{M}]+/gu) ?? []).filter(
        (word) =>
          isGiven(word) || !(isOrdinary(word) || isOfDate(word) || titles.namesPerson(word)),
      ),
    )
    .filter(({ length }) => length > 0);
  const isName =
    name.length <= MOST_WORDS && name.every((word) => isGiven(word) || /^\p{Lu}/u.test(word));
  return isName ? name.join(' ') : '';
}

/** A cell of its own, where "Julio" may well be a man, unlike above a table. */
export const nameInCell = (cell: string): string =>
  ALSO_DATES.has(fold(cell)) ? cell : nameIn(cell);
