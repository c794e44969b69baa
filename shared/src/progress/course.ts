import { daysBetween, type CalendarDate } from '../calendar/index.ts';
import type { Profile, ProgressState, WeightGoal } from '../contracts/index.ts';
import { risksOf } from '../nutrition/index.ts';
import { handoverAfterTyping, handoverOf, pointInForce, profileOn } from './current-weight.ts';
import { arrivalOf, remainingKg } from './goal.ts';
import type { Dieter } from './targets.ts';
import type { TrendPoint } from './trend.ts';

/** What is stored: the user's answers and choices. The profile's weight is the one they typed. */
export interface Facts extends Dieter {
  progress: ProgressState;
}

/** Where someone is, and where they are heading. */
export interface Course {
  /** With the current weight, and the goal that plans are sized for. */
  profile: Profile;
  isWeightTyped: boolean;
  /** None while it is paused, so that nothing counts down to it or celebrates it. */
  goal: WeightGoal | undefined;
  reachedOn: CalendarDate | undefined;
  pause: 'no-deficit' | 'contradicted' | undefined;
  /** The paused goal, when the weight is past it and plans still head that way. */
  passed?: WeightGoal;
}

type Weight = Pick<TrendPoint, 'date' | 'trendKg'>;

/** A trend that moves further has been corrected: no body does. */
const FURTHEST_SHARE = { atOnce: 0.03, eachWeek: 0.015 };

function isLeap(from: Weight, to: Weight): boolean {
  const weeks = Math.max(0, daysBetween(from.date, to.date)) / 7;
  const share = FURTHEST_SHARE.atOnce + weeks * FURTHEST_SHARE.eachWeek;
  return Math.abs(to.trendKg - from.trendKg) > share * from.trendKg;
}

/**
 * Whether the goal's direction came from a wrong weight: the goal was behind on the day that it was
 * set, as the readings now tell it, or the weight has since leapt over it.
 */
function isContradicted(goal: WeightGoal, points: readonly TrendPoint[], now: Weight): boolean {
  const { setOn, start } = goal;
  const handover = start ?? handoverAfterTyping([], setOn);
  const startKg = pointInForce(setOn, handover, points)?.trendKg ?? start?.typedKg;
  const weights: Weight[] = [
    ...(startKg === undefined ? [] : [{ date: setOn, trendKg: startKg }]),
    ...points.filter(({ date, outlier }) => !outlier && date > setOn),
    now,
  ];
  const isPast = ({ trendKg }: Weight): boolean => remainingKg(goal, trendKg) <= 0;
  const lastWord = weights.findLast((weight, index) => {
    const before = weights[index - 1];
    if (!before) return startKg !== undefined;
    return isPast(before) !== isPast(weight) && isLeap(before, weight);
  });
  return lastWord !== undefined && isPast(lastWord);
}

export function courseOf(facts: Facts, points: readonly TrendPoint[], today: CalendarDate): Course {
  const { goal } = facts.progress;
  const handover = handoverOf(facts.profile, facts.progress, today);
  const point = pointInForce(today, handover, points);
  const weighed = profileOn(today, facts.profile, handover, points);
  const aimless = { isWeightTyped: !point, goal: undefined, reachedOn: undefined };
  if (!goal) return { ...aimless, profile: weighed, pause: undefined };

  const now = point ?? { date: handover.scaleFrom, trendKg: weighed.weight };
  const isWrong = isContradicted(goal, points, now);
  const restored = isWrong && weighed.goal === goal.direction && goal.replaced;
  const profile = restored ? { ...weighed, goal: restored } : weighed;
  if (goal.direction === 'lose' && risksOf(profile, facts.safety).length > 0)
    return { ...aimless, profile, pause: 'no-deficit' };
  if (isWrong) {
    const isPassed = profile.goal === goal.direction && remainingKg(goal, profile.weight) <= 0;
    return { ...aimless, profile, pause: 'contradicted', passed: isPassed ? goal : undefined };
  }
  return { ...aimless, profile, goal, reachedOn: arrivalOf(goal, points), pause: undefined };
}

/** A goal set today by someone on this course, whose plan will then head for it. */
export function newGoal(
  weightKg: number,
  { profile: typed, progress }: Omit<Facts, 'safety'>,
  { profile, goal }: Pick<Course, 'profile' | 'goal'>,
  today: CalendarDate,
): WeightGoal {
  const direction = weightKg < profile.weight ? 'lose' : 'gain';
  // A second figure on the same side may rest on the same wrong weight as the first.
  const inherited = goal?.direction === direction ? goal.replaced : undefined;
  const replaced = profile.goal === direction ? inherited : profile.goal;
  const start = { typedKg: typed.weight, ...handoverOf(typed, progress, today) };
  return { weightKg, direction, setOn: today, start, ...(replaced && { replaced }) };
}
