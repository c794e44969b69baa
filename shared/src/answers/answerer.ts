import { capitalise } from '../text/index.ts';
import { warningFor } from './guard.ts';
import type { Entry, Knowledge } from './knowledge.ts';
import { readerOf, type Chances, type Model } from './model.ts';
import { searchOf } from './search.ts';
import { soundsOf } from './sounds.ts';

/** `related` are listed questions that may be what was meant. */
export type Answer =
  | { kind: 'found'; question: string; answer: string; exact: boolean; needsCaution: boolean }
  | { kind: 'safeguard'; topic: string; answer: string; sure: boolean; related: string[] }
  | { kind: 'unknown'; related: string[] };

export type Answerer = (asked: string) => Answer;

/** What an entry needs to be the answer, to be offered, and to be offered beside a safeguard. */
const CHANCE = { answer: 0.25, offer: 0.1, beside: 0.6 };

/** "Sí, desde tu cuenta" is "Desde tu cuenta". */
function withoutVerdict(answer: string): string {
  return capitalise(answer.replace(/^(sí|no|claro|por supuesto)[.,:;!] /i, ''));
}

/**
 * Words cannot show that a question in other words is the same, or harmless. So a yes or a no is only
 * for the question as it is listed, and any other advice comes with a caution.
 */
function answerFrom({ question, answer, service }: Entry, exact: boolean): Answer {
  return {
    kind: 'found',
    question,
    answer: exact ? answer : withoutVerdict(answer),
    exact,
    needsCaution: !exact && !service,
  };
}

function likeliest(entries: Entry[], subjects: Chances, least: number): Entry[] {
  const chanceOf = ({ topic }: Entry): number => subjects.get(topic) ?? 0;
  return entries.filter((one) => chanceOf(one) >= least).sort((a, b) => chanceOf(b) - chanceOf(a));
}

const titlesOf = (entries: Entry[]): string[] => entries.slice(0, 2).map((one) => one.question);

/** A listed question; a safeguard; an entry that marketing gave words for; the likeliest of the rest. */
export function createAnswerer({ safeguards, questions }: Knowledge, model: Model): Answerer {
  const read = readerOf(model);
  const search = searchOf(questions.filter(({ topic, keywords }) => !topic || keywords));
  const asWritten = questions.map(({ question }) => soundsOf(question).join());
  const ofTheService = questions.filter(({ service }) => service);

  return (asked) => {
    const words = soundsOf(asked);
    if (words.length === 0) return { kind: 'unknown', related: [] };
    const listed = questions[asWritten.indexOf(words.join())];
    if (listed) return answerFrom(listed, true);
    const { risks, subjects } = read(asked);
    const warning = warningFor(words, risks, safeguards);
    if (warning) {
      const { topic, answer, urgent, sure } = warning;
      // Someone who also asked how to cancel can still find out, but is led to no advice.
      const related = urgent && sure ? [] : likeliest(ofTheService, subjects, CHANCE.beside);
      return { kind: 'safeguard', topic, answer, sure, related: titlesOf(related) };
    }
    const best = Math.max(CHANCE.answer, ...subjects.values());
    const found = search(asked) ?? likeliest(questions, subjects, best)[0];
    if (found) return answerFrom(found, false);
    return { kind: 'unknown', related: titlesOf(likeliest(questions, subjects, CHANCE.offer)) };
  };
}
