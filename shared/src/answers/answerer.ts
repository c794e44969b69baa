import { capitalise } from '../text/index.ts';
import { warningFor } from './guard.ts';
import type { Entry, Knowledge } from './knowledge.ts';
import { NO_RISK, readerOf, type Chances, type Model } from './model.ts';
import { searchOf } from './search.ts';
import { soundsOf } from './sounds.ts';

/** `related` are listed questions that may be what was meant. */
export type Answer =
  | { kind: 'found'; question: string; answer: string; exact: boolean; needsCaution: boolean }
  | { kind: 'safeguard'; topic: string; answer: string; sure: boolean; related: string[] }
  | { kind: 'unknown'; related: string[] };

export type Answerer = (asked: string) => Answer;

/** What an entry needs to be offered, to be the answer, and to be so whatever else may be meant. */
const CHANCE = { offer: 0.1, answer: 0.25, clear: 0.6 };
/** From this chance of a risk, too small for a safeguard, every reply carries the caution. */
const SOME_RISK = 0.1;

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

/** A listed question; a safeguard; the likeliest entry, or one that marketing gave these words for. */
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
      const related = urgent && sure ? [] : likeliest(ofTheService, subjects, CHANCE.clear);
      return { kind: 'safeguard', topic, answer, sure, related: titlesOf(related) };
    }
    const isUneasy = 1 - (risks.get(NO_RISK) ?? 0) >= SOME_RISK;
    const best = Math.max(CHANCE.answer, ...subjects.values());
    const [learnt] = likeliest(questions, subjects, best);
    const hit = search(asked);
    const isClear = learnt && best >= CHANCE.clear && !hit?.strong;
    const found = isClear ? learnt : (hit?.entry ?? learnt);
    if (found) return answerFrom({ ...found, service: found.service && !isUneasy }, false);
    const related = likeliest(isUneasy ? ofTheService : questions, subjects, CHANCE.offer);
    return { kind: 'unknown', related: titlesOf(related) };
  };
}
