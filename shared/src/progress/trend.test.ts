import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar/index.ts';
import { trendOf } from './trend.ts';
import { expectedInstead } from './unlikely.ts';

const day = (index: number) => addDays('2026-01-05', index);
const series = (days: number, kgOn: (index: number) => number) =>
  Array.from({ length: days }, (_, index) => ({ date: day(index), kg: kgOn(index) }));
const losing = (index: number) => 80 - (0.5 * index) / 7;
const wobble = (index: number) => 0.5 * Math.sin(index * 2.1);

describe('the trend', () => {
  test('does not lag a steady loss, and finds its rate through the noise', () => {
    const last = trendOf(series(57, (index) => losing(index) + wobble(index))).at(-1)!;
    expect(Math.abs(last.trendKg - 76)).toBeLessThan(0.15);
    expect(last.kgPerWeek).toBeCloseTo(-0.5, 1);
  });

  test('uses only the readings up to each day', () => {
    const readings = series(40, (index) => losing(index) + wobble(index));
    expect(trendOf(readings).slice(0, 15)).toEqual(trendOf(readings.slice(0, 15)));
  });

  test('counts days, not readings', () => {
    const weekly = series(85, losing).filter((_, index) => index % 7 === 0);
    expect(trendOf(weekly).at(-1)!.kgPerWeek).toBeCloseTo(-0.5, 1);
  });

  test.each([60, 100, 400])('does not carry a loss on through %i days off the scale', (gap) => {
    const readings = [...series(60, losing), { date: day(60 + gap), kg: 79 }];
    expect(Math.abs(trendOf(readings).at(-1)!.trendKg - 79)).toBeLessThan(0.5);
  });

  test.each([2, 5, -8, 96])('is not moved by one reading that is %d kg out', (slipKg) => {
    const points = trendOf(series(40, (index) => 80 + (index === 30 ? slipKg : 0)));
    for (const { trendKg } of points) expect(Math.abs(trendKg - 80)).toBeLessThan(0.1);
  });

  const endOf = (readings: { date: string; kg: number }[]) => trendOf(readings).at(-1)!;

  test.each([1, 3, 7, 14, 30])('lets the scale outvote the slope after %i days away', (gap) => {
    const fall = series(43, (index) => 80 - (2.8 * index) / 42);
    const back = [78.6, 78.7].map((kg, index) => ({ date: day(42 + gap + index), kg }));
    for (const { trendKg, kg, outlier } of trendOf([...fall, ...back]).slice(-2)) {
      expect(trendKg).toBeGreaterThan(77.2);
      expect(trendKg).toBeLessThan(kg);
      expect(outlier).toBe(false);
    }
  });

  test('comes back from two heavy days', () => {
    const feast = [70.2, 70.3, 68.2, 68.1, 68, 68];
    const { trendKg } = endOf(series(26, (index) => feast[index - 20] ?? 68));
    expect(Math.abs(trendKg - 68)).toBeLessThan(0.2);
  });

  test.each([2, -3, 10])('follows a lasting change of %d kg within two weeks', (stepKg) => {
    const { trendKg, outlier } = endOf(series(44, (index) => 80 + (index < 30 ? 0 : stepKg)));
    expect(Math.abs(trendKg - 80 - stepKg)).toBeLessThan(0.4);
    expect(outlier).toBe(false);
  });

  test('sets little aside from someone whose weight always swings widely', () => {
    const points = trendOf(series(120, (index) => 60 + 4 * wobble(index)));
    expect(points.slice(30).filter(({ outlier }) => outlier)).toEqual([]);
    expect(Math.abs(points.at(-1)!.trendKg - 60)).toBeLessThan(0.5);
  });

  test('recovers from a wrong first reading', () => {
    const points = trendOf(series(4, (index) => (index === 0 ? 98 : 89)));
    expect(points.map(({ trendKg }) => trendKg)).toEqual([98, 98, 89, 89]);
  });
});

describe('after a gap', () => {
  const steady = series(20, () => 68);
  const fall = (toKg: number) => series(43, (index) => 80 - ((80 - toKg) * index) / 42);
  /** The points of some readings, `every` days apart, that begin `gap` days after a history. */
  const back = (history: typeof steady, gap: number, kgs: number[], every = 1) => {
    const first = history.length - 1 + gap;
    const readings = kgs.map((kg, index) => ({ date: day(first + every * index), kg }));
    return trendOf([...history, ...readings]).slice(history.length);
  };
  const gaps = fc.oneof(fc.integer({ min: 1, max: 16 }), fc.integer({ min: 1, max: 800 }));
  const tenths = (min: number, max: number) =>
    fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
  const seeded = { seed: 11, numRuns: 200 };

  test.each([
    [15, 65.2],
    [31, 63.2],
  ])('of %i days, %d is queried, and stops counting once 68.2 follows it', (gap, slipKg) => {
    const slip = { date: day(19 + gap), kg: slipKg };
    expect(expectedInstead(slip, trendOf(steady), 68)).toBe(68);
    const points = back(steady, gap, [slipKg, 68.2, 68.1, 68]);
    expect(points.map(({ outlier }) => outlier)).toEqual([true, false, false, false]);
    for (const { trendKg } of points.slice(1)) expect(Math.abs(trendKg - 68)).toBeLessThan(0.2);
  });

  test('no slip gets the truth that follows it queried, set aside or outvoted', () => {
    const slips = fc.oneof(tenths(60, 76), tenths(30, 300));
    const property = fc.property(gaps, slips, fc.integer({ min: 1, max: 7 }), (gap, kg, every) => {
      const slipped = trendOf([...steady, { date: day(19 + gap), kg }]);
      const truth = { date: day(19 + gap + every), kg: 68.2 };
      expect(expectedInstead(truth, slipped, 68)).toBeUndefined();
      // A slip as small as a day's water can't be told from the truth, and is averaged with it.
      const mostOffKg = Math.abs(kg - 68) > 2 ? 0.2 : 0.7;
      for (const point of back(steady, gap, [kg, 68.2, 68.1, 68], every).slice(1)) {
        expect(point.outlier).toBe(false);
        expect(Math.abs(point.trendKg - 68.1)).toBeLessThan(mostOffKg);
      }
    });
    return fc.assert(property, seeded);
  });

  test('no slip outvotes three readings, whatever the weight has done meanwhile', () => {
    const property = fc.property(gaps, tenths(55, 85), tenths(62, 74), (gap, slipKg, kg) => {
      fc.pre(gap > 1);
      const offKg = (points: { trendKg: number }[]) => Math.abs(points.at(-1)!.trendKg - kg);
      const unslipped = offKg(back(steady, gap + 1, [kg, kg, kg]));
      expect(offKg(back(steady, gap, [slipKg, kg, kg, kg]))).toBeLessThan(unslipped + 0.5);
    });
    return fc.assert(property, seeded);
  });

  test('two slips give way to three readings that side with the trend from before it', () => {
    const points = back(steady, 15, [65.2, 65.3, 68.1, 68.1, 68.1]);
    expect(points.map(({ outlier }) => outlier).slice(0, 2)).toEqual([true, true]);
    const slips = fc.oneof(tenths(55, 66), tenths(70, 85));
    const property = fc.property(gaps, slips, fc.integer({ min: 1, max: 7 }), (gap, kg, every) => {
      fc.pre(gap > 1);
      const kgs = [kg, kg + 0.1, 68.1, 67.9, 68.2, 68, 68.1, 68];
      for (const { trendKg } of back(steady, gap, kgs, every).slice(4))
        expect(Math.abs(trendKg - 68)).toBeLessThan(0.25);
    });
    return fc.assert(property, seeded);
  });

  test('a real loss outlasts two readings at the old weight', () => {
    const points = back(steady, 15, [65.2, 65.3, 68.1, 68.1, 65.2, 65.3, 65.2]);
    expect(Math.abs(points.at(-1)!.trendKg - 65.2)).toBeLessThan(0.5);
    expect(points.slice(0, 2).some(({ outlier }) => outlier)).toBe(false);
  });

  test('two heavy days still pass', () => {
    const property = fc.property(gaps, (gap) => {
      const points = back(steady, gap, [68, 70.2, 70.3, 68.2, 68.1, 68, 68]);
      expect(Math.abs(points.at(-1)!.trendKg - 68)).toBeLessThan(0.2);
    });
    return fc.assert(property, seeded);
  });

  test('of a week, a regain moves the trend and ends the old pace', () => {
    const [point] = back(fall(77.2), 7, [78.6]);
    expect(point!.trendKg).toBeGreaterThan(77.8);
    expect(Math.abs(point!.kgPerWeek)).toBeLessThan(0.1);
    const points = back(fall(75), 6, [76.4, 76.5, 76.4]);
    expect(points[0]!.trendKg).toBeGreaterThan(75.5);
    expect(points[2]!.trendKg).toBeGreaterThan(76);
  });

  test('the trend moves towards the scale from any slope, and one more day makes no cliff', () => {
    const property = fc.property(gaps, tenths(74, 86), tenths(-2, 2), (gap, toKg, changeKg) => {
      fc.pre(Math.abs(changeKg) >= 0.5);
      const history = fall(toKg);
      const fromKg = trendOf(history).at(-1)!.trendKg;
      const shareAfter = (days: number) =>
        (back(history, days, [fromKg + changeKg])[0]!.trendKg - fromKg) / changeKg;
      expect(shareAfter(gap)).toBeGreaterThanOrEqual(gap < 5 ? 0 : 0.2);
      expect(shareAfter(gap)).toBeLessThan(1.001);
      if (gap >= 5)
        expect(Math.abs((shareAfter(gap + 1) - shareAfter(gap)) * changeKg)).toBeLessThan(0.4);
    });
    return fc.assert(property, seeded);
  });
});

test('an unlikely reading is queried against the nearest days, or the profile', () => {
  const points = trendOf(series(57, losing));
  expect(expectedInstead({ date: day(57), kg: 86 }, points, 80)).toBeCloseTo(76, 0);
  expect(expectedInstead({ date: day(57), kg: 77 }, points, 80)).toBeUndefined();
  expect(expectedInstead({ date: day(-1), kg: 80.5 }, points, 76)).toBeUndefined();
  expect(expectedInstead({ date: day(0), kg: 176.4 }, [], 80)).toBe(80);
  expect(expectedInstead({ date: day(0), kg: 84 }, [], 80)).toBeUndefined();
});
