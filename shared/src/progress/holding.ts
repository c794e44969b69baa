import { addDays, type CalendarDate } from '../calendar/index.ts';
import type { DayIntake, ProgressState } from '../contracts/index.ts';
import { nextCheckInOn } from './check-in.ts';
import { courseOf, type Facts } from './course.ts';
import { handoverOf } from './current-weight.ts';
import { evidenceOf, NEEDED, WINDOW_DAYS } from './evidence.ts';
import { intakesIn, type LogsRead } from './intake.ts';
import { heldIn, replay, type Held } from './standing.ts';
import type { Learnt } from './targets.ts';
import type { TrendPoint } from './trend.ts';

/**
 * A check-in is settled, so that no history is too long to work out, once this many have followed it.
 * They outweigh it, which time alone does not.
 */
const LATER_CHECK_INS = 9;

/** The first day whose reading or log any check-in that is not settled looks at. */
export function evidenceFrom(progress: ProgressState, today: CalendarDate): CalendarDate {
  return addDays(heldIn(progress)[0]?.[0] ?? today, -WINDOW_DAYS);
}

/** The first day whose log may not have been summed yet. */
export function unsummedFrom(progress: ProgressState, today: CalendarDate): CalendarDate {
  const first = addDays(today, -WINDOW_DAYS);
  return intakesIn(progress).findLast(({ date }) => date > first)?.date ?? first;
}

/** Whether it is worth reading the day logs, judged on the weights alone. */
export function mayBeDue(
  learnt: Learnt,
  points: readonly TrendPoint[],
  today: CalendarDate,
): boolean {
  const first = addDays(today, -WINDOW_DAYS);
  return (
    today >= (nextCheckInOn(learnt) ?? today) &&
    points.filter(({ date }) => date >= first).length >= NEEDED.weighIns &&
    evidenceOf(points, [], today).weighedLately
  );
}

function withCheckIn(
  progress: ProgressState,
  todays: Held,
  points: readonly TrendPoint[],
  intakes: readonly DayIntake[],
): ProgressState {
  const [today] = todays;
  const all = [...heldIn(progress), todays];
  const [old, open] = [all.slice(0, -LATER_CHECK_INS), all.slice(-LATER_CHECK_INS)];
  const settled = replay(progress, old, points, intakes);
  if (replay(settled, open, points, intakes).checkIn?.date !== today) return progress;
  return { ...progress, ...settled, held: Object.fromEntries(open) };
}

/**
 * The progress to store: with the logs summed afresh, and the week's check-in if it can be held.
 * `planKcal` is the energy of the plan that the person is following.
 */
export function holdCheckIn(
  facts: Facts,
  points: readonly TrendPoint[],
  logs: LogsRead,
  today: CalendarDate,
  planKcal?: number,
): ProgressState {
  const { safety, progress } = facts;
  const profile = { ...facts.profile, goal: courseOf(facts, points, today).profile.goal };
  const handover = handoverOf(profile, progress, today);
  const intakes = intakesIn(progress, logs).filter(({ date }) => date < today);
  const todays: Held = [today, { profile, safety, ...handover, planKcal, declined: false }];
  const after = progress.held?.[today] ? progress : withCheckIn(progress, todays, points, intakes);
  const windows = [...Object.keys(after.held ?? {}), today].map((end) => ({
    start: addDays(end, -WINDOW_DAYS),
    end,
  }));
  const kept = intakes.flatMap(({ date, ...intake }) =>
    windows.some(({ start, end }) => start <= date && date < end) ? [[date, intake] as const] : [],
  );
  return { ...after, ...handover, intakes: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** The user turns down the check-in of a day, or takes it up again. */
export function answerCheckIn(
  progress: ProgressState,
  date: CalendarDate,
  declined: boolean,
): ProgressState {
  const { held, checkIn } = progress;
  if (checkIn?.date === date) return { ...progress, checkIn: { ...checkIn, declined } };
  const choices = held?.[date];
  return choices ? { ...progress, held: { ...held, [date]: { ...choices, declined } } } : progress;
}
