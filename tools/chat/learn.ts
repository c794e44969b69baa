// Logistic regression by stochastic gradient descent, with AdaGrad's steps.
import { shareOfOneIn, softmax } from '@mesura/shared/answers';
import { draw, seededRandom } from '@mesura/shared/planning';

/** An example, with its clues and its topic as places in their lists. The clues are in rising order. */
export interface Lesson {
  clues: number[];
  /** Its clues that are too rare to be in the list. */
  unlisted: number;
  topic: number;
}

export interface Course {
  lessons: Lesson[];
  clueCount: number;
  topicCount: number;
  passes: number;
  /** How far every weight moves towards zero after a pass, which keeps the model small. */
  shrink: number;
  /** Lessons that change no topic when they are said in the same breath as another. */
  asides: Lesson[];
}

export interface Learnt {
  biases: number[];
  /** For each clue in turn, one for each topic. */
  weights: Float32Array;
}

const RATE = 1.5;
const BIAS_RATE = 0.01;
/** Each time, a lesson shows only this share of its clues, so that no answer rests on one. */
const SHOWN = 0.5;
const WITH_AN_ASIDE = 0.7;
const NEGLIGIBLE = 0.003;

/** Of two lists in rising order. A `Set` for each lesson took most of the time. */
function joined(one: number[], other: number[]): number[] {
  let at = 0;
  const isNew = (clue: number): boolean => {
    while ((one[at] ?? Infinity) < clue) at++;
    return one[at] !== clue;
  };
  return one.concat(other.filter(isNew));
}

export function learn(course: Course): Learnt {
  const { lessons, clueCount, topicCount, passes, shrink, asides } = course;
  const random = seededRandom('chat');
  const weights = new Float32Array(clueCount * topicCount);
  const biases = Array<number>(topicCount).fill(0);
  /** The squared errors that each clue has had a part in. The more, the smaller its steps. */
  const blame = new Float32Array(clueCount).fill(1);

  function study(lesson: Lesson, pace: number): void {
    const aside = draw(random) < WITH_AN_ASIDE && asides[Math.floor(draw(random) * asides.length)];
    const clues = aside ? joined(lesson.clues, aside.clues) : lesson.clues;
    const share = shareOfOneIn(clues.length + lesson.unlisted);
    const shown = clues.filter(() => draw(random) < SHOWN);
    const scores = biases.map((bias, topic) => {
      let sum = 0;
      for (const clue of shown) sum += weights[clue * topicCount + topic] ?? 0;
      return bias + (sum * share) / SHOWN;
    });
    const errors = softmax(scores).map((chance, topic) => chance - Number(topic === lesson.topic));
    const squared = errors.reduce((sum, error) => sum + (error * share) ** 2, 0);
    for (const clue of shown) blame[clue] = (blame[clue] ?? 0) + squared;
    errors.forEach((error, topic) => {
      biases[topic] = (biases[topic] ?? 0) - pace * BIAS_RATE * error;
      if (Math.abs(error) < NEGLIGIBLE) return;
      for (const clue of shown) {
        const at = clue * topicCount + topic;
        const step = (pace * RATE * share) / Math.sqrt(blame[clue] ?? 1);
        weights[at] = (weights[at] ?? 0) - step * error;
      }
    });
  }

  function forget(pace: number): void {
    for (let at = 0; at < weights.length; at++) {
      const weight = weights[at];
      if (!weight) continue;
      const step = (pace * shrink) / Math.sqrt(blame[Math.floor(at / topicCount)] ?? 1);
      weights[at] = Math.sign(weight) * Math.max(0, Math.abs(weight) - step);
    }
  }

  for (let pass = 0; pass < passes; pass++) {
    const pace = Math.min(1, 2 * (1 - pass / passes));
    const shuffled = lessons
      .map((lesson) => ({ lesson, turn: draw(random) }))
      .sort((a, b) => a.turn - b.turn);
    for (const { lesson } of shuffled) study(lesson, pace);
    forget(pace);
  }
  return { biases, weights };
}
