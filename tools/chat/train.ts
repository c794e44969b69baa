import { cluesIn, NO_RISK, WEIGHT_STEP, type Model } from '@mesura/shared/answers';
import type { Example } from './examples.ts';
import { learn, type Course, type Lesson } from './learn.ts';

interface Column {
  topic: string;
  bias: number;
  /** In steps, by clue. None is zero. */
  weights: Map<string, number>;
}

interface Labelled {
  topic: string;
  clues: string[];
}

/** A clue that only one example has says more of that example than of its topic. */
function commonClues(examples: Labelled[]): string[] {
  const counts = new Map<string, number>();
  for (const { clues } of examples)
    for (const clue of clues) counts.set(clue, (counts.get(clue) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > 1).map(([clue]) => clue);
}

function columnsFrom(examples: Labelled[], effort: Pick<Course, 'passes' | 'shrink'>): Column[] {
  const topics = [...new Set(examples.map(({ topic }) => topic))].sort();
  const clues = commonClues(examples);
  const places = new Map(clues.map((clue, at) => [clue, at]));
  const lessons = examples.map(({ topic, clues: own }): Lesson => {
    const listed = own
      .map((clue) => places.get(clue))
      .filter((at) => at !== undefined)
      .sort((a, b) => a - b);
    return { topic: topics.indexOf(topic), clues: listed, unlisted: own.length - listed.length };
  });
  const { biases, weights } = learn({
    ...effort,
    lessons,
    clueCount: clues.length,
    topicCount: topics.length,
    // A risk mentioned in passing is a risk, whatever else is asked.
    asides: lessons.filter(({ topic }) => topics[topic] === NO_RISK),
  });
  return topics.map((topic, column) => {
    const kept = new Map<string, number>();
    clues.forEach((clue, row) => {
      const steps = Math.round((weights[row * topics.length + column] ?? 0) / WEIGHT_STEP);
      if (steps !== 0) kept.set(clue, steps);
    });
    return { topic, bias: Number(biases[column]?.toFixed(2)), weights: kept };
  });
}

function packed(risks: Column[], subjects: Column[]): Model {
  const used = [...risks, ...subjects].flatMap(({ weights }) => [...weights.keys()]);
  const clues = [...new Set(used)].sort();
  const places = new Map(clues.map((clue, at) => [clue, at]));
  const pack = ({ topic, bias, weights }: Column): Model['risks'][number] => {
    const own = [...weights.keys()].sort();
    const at = own.map((clue) => places.get(clue) ?? 0);
    const gaps = at.map((place, index) => place - (at[index - 1] ?? 0));
    return { topic, bias, gaps, weights: own.map((clue) => weights.get(clue) ?? 0) };
  };
  return { clues, risks: risks.map(pack), subjects: subjects.map(pack) };
}

/** The same examples always give the same model. */
export function train(examples: Example[]): Model {
  const all = examples.map((example) => ({ ...example, clues: cluesIn(example.asked) }));
  const byRisk = all.map(({ risky, topic, clues }) => ({ topic: risky ? topic : NO_RISK, clues }));
  const harmless = all.filter(({ risky }) => !risky);
  return packed(
    columnsFrom(byRisk, { passes: 40, shrink: 0.05 }),
    columnsFrom(harmless, { passes: 16, shrink: 0.12 }),
  );
}
