import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../calendar/index.ts';
import { importDoubt, lastImport } from './imports.ts';
import { disputedReadings } from './readings.ts';
import { trendOf } from './trend.ts';

const week = (from: string, kg: number, importedAtMs?: number) =>
  Array.from({ length: 7 }, (_, index) => ({ date: addDays(from, index), kg, importedAtMs }));

test('an import is queried when it ends far from the profile or the nearest readings', () => {
  const own = trendOf(week('2026-01-01', 68));
  expect(importDoubt(week('2026-01-08', 88), [], 68)).toEqual({ fileKg: 88, expectedKg: 68 });
  expect(importDoubt(week('2026-01-08', 74), own, 74)).toEqual({ fileKg: 74, expectedKg: 68 });
  expect(importDoubt(week('2019-01-08', 88), own, 68)).toBeDefined();
  expect(importDoubt(week('2019-01-08', 72), own, 68)).toBeUndefined();
  expect(
    importDoubt([...week('2024-01-01', 90), ...week('2025-12-01', 69)], [], 68),
  ).toBeUndefined();
  expect(importDoubt([], own, 68)).toBeUndefined();
});

test('an import is queried before it replaces the current weight with one over 6% away', () => {
  expect(importDoubt(week('2026-01-08', 74), [], 68)).toEqual({ fileKg: 74, expectedKg: 68 });
  const gaps = fc.option(fc.integer({ min: 7, max: 2000 }));
  const percents = fc.integer({ min: -40, max: 40 }).filter((percent) => Math.abs(percent) !== 6);
  const property = fc.property(gaps, percents, (gap, percent) => {
    const fileKg = 68 * (1 + percent / 100);
    const old = gap === null ? [] : trendOf(week(addDays('2026-01-08', -gap), fileKg));
    expect(importDoubt(week('2026-01-08', fileKg), old, 68)?.expectedKg).toBe(
      Math.abs(percent) > 6 ? 68 : undefined,
    );
  });
  return fc.assert(property, { seed: 11, numRuns: 100 });
});

test('a file disputes the days that have another weight, beyond rounding', () => {
  const kept = week('2026-01-01', 56);
  expect(disputedReadings(week('2026-01-05', 68), kept)).toEqual(kept.slice(4));
  expect(disputedReadings(week('2026-01-01', 56.04), kept)).toEqual([]);
});

test('the import to undo is the latest, while it is recent', () => {
  const readings = [
    ...week('2025-01-01', 70, 20),
    ...week('2025-02-01', 70, 10),
    ...week('2026-01-01', 68),
  ];
  expect(lastImport(readings, 5)).toEqual(readings.slice(0, 7));
  expect(lastImport(readings, 25)).toEqual([]);
});
