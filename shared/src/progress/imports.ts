import type { Reading } from '../contracts/index.ts';
import { trendOf, type TrendPoint } from './trend.ts';
import { expectedInstead, isUnlikely } from './unlikely.ts';

/** Where a file's weights end, and what was expected, when they may be someone else's. */
export function importDoubt(
  incoming: readonly Reading[],
  points: readonly TrendPoint[],
  currentKg: number,
): { fileKg: number; expectedKg: number } | undefined {
  const last = trendOf(incoming).findLast(({ outlier }) => !outlier);
  if (!last) return undefined;
  const { date, trendKg: fileKg } = last;
  const expectedKg = expectedInstead({ date, kg: fileKg }, points, currentKg);
  if (expectedKg !== undefined) return { fileKg, expectedKg };
  // The newest readings take over from the current weight, which may be typed since the last one.
  const takesOver = points.every((point) => point.outlier || point.date < date);
  return takesOver && isUnlikely(fileKg, currentKg) ? { fileKg, expectedKg: currentKg } : undefined;
}

/** The readings of the latest import since an instant, less those edited afterwards. */
export function lastImport(readings: readonly Reading[], sinceMs: number): Reading[] {
  const lastMs = readings.reduce((ms, { importedAtMs = 0 }) => Math.max(ms, importedAtMs), sinceMs);
  return readings.filter(({ importedAtMs }) => importedAtMs === lastMs);
}
