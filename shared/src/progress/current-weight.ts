import { addDays, type CalendarDate } from '../calendar/index.ts';
import type { Handover, Profile, ProgressState, Reading } from '../contracts/index.ts';
import { roundTo } from '../text/index.ts';
import { clamp } from './arithmetic.ts';
import { FIRST_DATE, PROFILE_RANGE_KG } from './readings.ts';
import type { TrendPoint } from './trend.ts';

/** An older reading, such as the end of an imported history, says less than a weight just typed. */
const FRESH_DAYS = 14;

/** A weight typed today overrules the readings that there are, until one is added or corrected. */
export function handoverAfterTyping(readings: readonly Reading[], today: CalendarDate): Handover {
  const fresh = addDays(today, -FRESH_DAYS);
  const last = readings.at(-1);
  return last && last.date >= fresh
    ? { scaleFrom: addDays(last.date, 1), overruledKg: last.kg }
    : { scaleFrom: fresh };
}

export function handoverOf(
  { weight }: Profile,
  { scaleFrom, overruledKg, trend }: ProgressState,
  today: CalendarDate,
): Handover {
  if (scaleFrom) return { scaleFrom, ...(overruledKg !== undefined && { overruledKg }) };
  if (!trend) return handoverAfterTyping([], today);
  // In format 1, a profile's weight that equals the trend is a copy, which nobody typed.
  return { scaleFrom: weight === trend.kg ? FIRST_DATE : addDays(trend.date, 1) };
}

/** The point that gives the weight on a day. None while a weight typed since stands. */
export function pointInForce(
  day: CalendarDate,
  { scaleFrom, overruledKg }: Handover,
  points: readonly TrendPoint[],
): TrendPoint | undefined {
  const last = points.findLast(({ date, outlier }) => !outlier && date <= day);
  if (!last || last.date >= scaleFrom) return last;
  const overruledOn = addDays(scaleFrom, -1);
  const kg = points.findLast(({ date }) => date === overruledOn)?.kg;
  return overruledKg !== undefined && kg !== undefined && kg !== overruledKg ? last : undefined;
}

/** The profile with its weight on a day: the trend, unless the user has typed one since. */
export function profileOn(
  day: CalendarDate,
  typed: Profile,
  handover: Handover,
  points: readonly TrendPoint[],
): Profile {
  const point = pointInForce(day, handover, points);
  return point ? { ...typed, weight: clamp(roundTo(point.trendKg, 1), PROFILE_RANGE_KG) } : typed;
}
