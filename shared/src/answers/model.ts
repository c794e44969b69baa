// Two logistic regressions over a question's clues. `tools/chat` learns them from examples.
import { cluesIn } from './clues.ts';

/** Weights are stored as whole numbers of this. */
export const WEIGHT_STEP = 1 / 3;

/** What speaks for and against one topic. */
export interface Evidence {
  topic: string;
  bias: number;
  /** From each of its clues to the next, in the model's list. */
  gaps: number[];
  weights: number[];
}

export interface Model {
  clues: string[];
  /** The safeguards' topics, and `NO_RISK`. */
  risks: Evidence[];
  /** The topics of harmless questions. */
  subjects: Evidence[];
}

export const NO_RISK = 'ninguno';

/** By topic. They add up to 1. */
export type Chances = Map<string, number>;

export interface Reading {
  risks: Chances;
  subjects: Chances;
}

/** Each clue of a long question counts for less, though not so much less that an aside is lost. */
export const shareOfOneIn = (clueCount: number): number => clueCount ** -0.25;

export function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

function judge(topics: Evidence[], known: string[]): (clues: string[]) => Chances {
  const scorers = topics.map(({ bias, gaps, weights }) => {
    let at = 0;
    const weightOf = new Map(gaps.map((gap, index) => [known[(at += gap)], weights[index]]));
    return (clues: string[]): number => {
      const steps = clues.reduce((sum, clue) => sum + (weightOf.get(clue) ?? 0), 0);
      return bias + steps * WEIGHT_STEP * shareOfOneIn(clues.length);
    };
  });
  return (clues) => {
    const chances = softmax(scorers.map((score) => score(clues)));
    return new Map(topics.map(({ topic }, at) => [topic, chances[at] ?? 0]));
  };
}

export function readerOf(model: Model): (asked: string) => Reading {
  const risksOf = judge(model.risks, model.clues);
  const subjectsOf = judge(model.subjects, model.clues);
  return (asked) => {
    const clues = cluesIn(asked);
    return { risks: risksOf(clues), subjects: subjectsOf(clues) };
  };
}
