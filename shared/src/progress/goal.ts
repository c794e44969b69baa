import { addDays, daysBetween, type CalendarDate } from '../calendar/index.ts';
import type { WeightGoal } from '../contracts/index.ts';
import { risksOf, UNDERWEIGHT_BMI } from '../nutrition/index.ts';
import { formatNumber, listInSpanish, roundTo } from '../text/index.ts';
import { PROFILE_RANGE_KG } from './readings.ts';
import type { Dieter } from './targets.ts';
import type { TrendPoint } from './trend.ts';

const NEAREST_GOAL_KG = 0.5;
const RATE_DAYS = 14;
const RATE_READINGS = 4;
const RATE_WINDOW_DAYS = 42;
const ARRIVAL_SLACK_KG = 1;
const HORIZON_WEEKS = 104;
/** Bodies slow down as they near a goal, so even a sure pace gets this much doubt. */
const LEAST_DOUBT_SHARE = 0.2;

/** Why this can't be the person's goal, if it can't. */
export function goalRefusal(weightKg: number, { profile, safety }: Dieter): string | undefined {
  const lightestKg = Math.ceil(roundTo(UNDERWEIGHT_BMI * (profile.height / 100) ** 2 * 10, 6)) / 10;
  if (weightKg < lightestKg) {
    return `Con tu altura, ese peso queda por debajo de un IMC de 18,5. El objetivo más bajo que podemos proponerte es ${formatNumber(lightestKg, 1)} kg.`;
  }
  if (weightKg > PROFILE_RANGE_KG.max)
    return `El objetivo no puede pasar de ${PROFILE_RANGE_KG.max} kg.`;
  if (Math.abs(weightKg - profile.weight) < NEAREST_GOAL_KG) {
    return 'Ya estás en ese peso. Elige uno que se aleje al menos medio kilo del actual.';
  }
  const risks = risksOf(profile, safety);
  if (weightKg < profile.weight && risks.length > 0) {
    return `No proponemos perder peso ${listInSpanish(risks)}. Coméntalo con tu médico o con un dietista-nutricionista.`;
  }
  return undefined;
}

/** Kilos from the trend to the goal; none or fewer once it is reached. */
export function remainingKg(goal: WeightGoal, trendKg: number): number {
  return roundTo((roundTo(trendKg, 1) - goal.weightKg) * (goal.direction === 'lose' ? 1 : -1), 2);
}

/**
 * The day that the goal was reached, unless the trend has since gone well back. The trend and two
 * readings in a row must be there: one may be a slip, and after days away the trend follows it.
 */
export function arrivalOf(
  goal: WeightGoal,
  points: readonly TrendPoint[],
): CalendarDate | undefined {
  const isThere = (kg: number): boolean => remainingKg(goal, kg) <= 0;
  let arrival: CalendarDate | undefined;
  for (const [index, { date, kg, trendKg, outlier }] of points.entries()) {
    const before = points[index - 1];
    if (outlier || !before || before.date < goal.setOn) continue;
    if (remainingKg(goal, trendKg) > ARRIVAL_SLACK_KG) arrival = undefined;
    else if ([before.kg, kg, trendKg].every(isThere)) arrival ??= date;
  }
  return arrival;
}

/** The last point, once there are enough recent readings for its rate to mean something. */
export function settledPoint(
  points: readonly TrendPoint[],
  today: CalendarDate,
): TrendPoint | undefined {
  const recent = points.filter(({ date }) => date >= addDays(today, -RATE_WINDOW_DAYS));
  const [first, last] = [recent[0], recent.at(-1)];
  if (!first || !last || recent.length < RATE_READINGS) return undefined;
  const isFresh = daysBetween(last.date, today) <= RATE_DAYS;
  return isFresh && daysBetween(first.date, last.date) >= RATE_DAYS ? last : undefined;
}

/** When the present pace would reach the goal. Nothing when it is not clearly heading there. */
export function projectionOf(
  goal: WeightGoal,
  point: TrendPoint,
  today: CalendarDate,
): { earliest: CalendarDate; latest: CalendarDate } | undefined {
  const leftKg = remainingKg(goal, point.trendKg);
  const paceKg = point.kgPerWeek * (goal.direction === 'lose' ? -1 : 1);
  const doubtKg = Math.max(point.rateDeviationKg, paceKg * LEAST_DOUBT_SHARE);
  if (leftKg <= 0 || (paceKg - doubtKg) * HORIZON_WEEKS < leftKg) return undefined;
  const daysAt = (kgPerWeek: number): number => Math.ceil((7 * leftKg) / kgPerWeek);
  const soonest = daysAt(paceKg + doubtKg);
  return {
    earliest: addDays(today, soonest),
    latest: addDays(today, Math.max(daysAt(paceKg - doubtKg), soonest + 7)),
  };
}

/** Spending falls with the weight and few weeks go to plan, so the late date is at this share. */
const LIKELY_PACE_SHARE = 0.6;

/** When a planned pace would reach the goal, before there are readings to go by. */
export function expectedArrival(
  goal: WeightGoal,
  fromKg: number,
  kgPerWeek: number,
  today: CalendarDate,
): { earliest: CalendarDate; latest: CalendarDate } | undefined {
  const weeks = (goal.weightKg - fromKg) / kgPerWeek;
  if (!(weeks > 0 && weeks <= HORIZON_WEEKS)) return undefined;
  const after = (count: number): CalendarDate => addDays(today, Math.ceil(7 * count));
  return { earliest: after(weeks), latest: after(weeks / LIKELY_PACE_SHARE) };
}
