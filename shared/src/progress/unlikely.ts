import { daysBetween } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';
import { REACH } from './track.ts';
import type { TrendPoint } from './trend.ts';

/** Asking costs one tap, so a change of this share is queried however long it took. */
const ALWAYS_QUERIED = 0.06;

/** Whether a weight is worth a question, some days from the last one known. */
export function isUnlikely(kg: number, knownKg: number, days = Infinity): boolean {
  const share = Math.min(Math.hypot(REACH.overnight, (REACH.weekly * days) / 7), ALWAYS_QUERIED);
  return Math.abs(kg - knownKg) > share * knownKg;
}

/** The weight expected on the reading's day, when the reading is too far from it to be likely. */
export function expectedInstead(
  { date, kg }: Reading,
  points: readonly TrendPoint[],
  formKg: number,
): number | undefined {
  const others = points.filter((point) => point.date !== date && !point.outlier);
  const daysTo = (point: TrendPoint): number => Math.abs(daysBetween(point.date, date));
  const [nearest] = [
    others.findLast((point) => point.date < date),
    others.find((point) => point.date > date),
  ]
    .filter((point) => point !== undefined)
    .sort((a, b) => daysTo(a) - daysTo(b));
  if (!nearest) return isUnlikely(kg, formKg) ? formKg : undefined;
  // Nothing has confirmed the latest reading yet: it may be the slip, and this one the truth.
  const confirmedKg = nearest === others.at(-1) ? (others.at(-2)?.trendKg ?? formKg) : undefined;
  if (confirmedKg !== undefined && !isUnlikely(kg, confirmedKg, 0)) return undefined;
  return isUnlikely(kg, nearest.trendKg, daysTo(nearest)) ? nearest.trendKg : undefined;
}
