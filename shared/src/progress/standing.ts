import type { CalendarDate } from '../calendar/index.ts';
import type { DayIntake, HeldCheckIn, ProgressState } from '../contracts/index.ts';
import { checkInOf, nextCheckInOn } from './check-in.ts';
import { courseOf, type Course, type Facts } from './course.ts';
import { profileOn } from './current-weight.ts';
import { evidenceOf } from './evidence.ts';
import { intakesIn } from './intake.ts';
import { adjustmentInForce, type Dieter, type Learnt } from './targets.ts';
import type { TrendPoint } from './trend.ts';

/** What follows from the facts and the readings. It is never stored. */
export interface Standing extends Dieter, Course {
  learnt: Learnt;
}

export type Held = [date: CalendarDate, choices: HeldCheckIn];

/** Oldest first. */
export function heldIn({ held = {} }: ProgressState): Held[] {
  return Object.entries(held).sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * Works out these check-ins in turn. One that the readings no longer support is passed over, and so
 * is one that a second device held in the same week.
 */
export function replay(
  { checkIn, earlier }: Learnt,
  held: readonly Held[],
  points: readonly TrendPoint[],
  intakes: readonly DayIntake[],
): Learnt {
  let learnt: Learnt = { checkIn, earlier };
  for (const [date, { profile, safety, planKcal, declined, ...handover }] of held) {
    if (date < (nextCheckInOn(learnt) ?? date)) continue;
    const dieter = { profile: profileOn(date, profile, handover, points), safety };
    const found = checkInOf(dieter, learnt, evidenceOf(points, intakes, date), planKcal);
    if (found) learnt = { checkIn: { ...found, declined }, earlier: adjustmentInForce(learnt) };
  }
  return learnt;
}

/** The current weight, the goal reached and the check-ins: correcting a reading corrects them all. */
export function standingOf(
  facts: Facts,
  points: readonly TrendPoint[],
  today: CalendarDate,
): Standing {
  const { safety, progress } = facts;
  const learnt = replay(progress, heldIn(progress), points, intakesIn(progress));
  return { ...courseOf(facts, points, today), safety, learnt };
}
