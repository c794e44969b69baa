import type { Reading, Weighings } from '../contracts/index.ts';

export const WEIGHT_RANGE_KG = { min: 30, max: 300 };
/** What a plan's profile accepts. */
export const PROFILE_RANGE_KG = { min: 30, max: 200 };
export const WAIST_RANGE_CM = { min: 40, max: 250 };
/** Scales whose clock was never set date their readings in 1970. */
export const FIRST_DATE = '1980-01-01';

/** Kept apart from the reader, so that a page can refuse a file without loading it. */

export function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return value >= min && value <= max;
}

/** Oldest first. */
export function readingsIn(decades: readonly Weighings[]): Reading[] {
  return decades
    .flatMap(({ readings }) => Object.entries(readings))
    .map(([date, measurement]) => ({ date, ...measurement }))
    .sort((a, b) => (a.date < b.date ? -1 : 1));
}

/** An import never changes a day that already has a reading. */
export function newReadings(incoming: readonly Reading[], kept: readonly Reading[]): Reading[] {
  const dates = new Set(kept.map(({ date }) => date));
  return incoming.filter(({ date }) => !dates.has(date));
}

/** Apps round differently, so a weight this close is the same one. */
const SAME_WITHIN_KG = 0.06;

/** The kept readings for whose day a file has another weight. */
export function disputedReadings(
  incoming: readonly Reading[],
  kept: readonly Reading[],
): Reading[] {
  const kgOn = new Map(incoming.map(({ date, kg }) => [date, kg]));
  return kept.filter(({ date, kg }) => Math.abs((kgOn.get(date) ?? kg) - kg) > SAME_WITHIN_KG);
}

/** As a Spanish spreadsheet opens it. It holds dates and numbers only, so no cell is a formula. */
export function readingsAsCsv(readings: readonly Reading[]): string {
  const decimal = (value: number | undefined): string => String(value ?? '').replace('.', ',');
  const rows = readings.map(
    ({ date, kg, waistCm }) => `${date};${decimal(kg)};${decimal(waistCm)}`,
  );
  return ['\uFEFFFecha;Peso (kg);Cintura (cm)', ...rows, ''].join('\r\n');
}
