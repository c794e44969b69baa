import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar/index.ts';
import { answersSchema } from '../contracts/index.ts';
import { standingOf } from './standing.ts';
import { targetKcal } from './targets.ts';
import { trendOf } from './trend.ts';

const day = (index) => addDays('2026-01-05', index);
const steady = (from, days, kg) => Array.from({ length: days }, (_, index) => [from + index, kg]);
const falling = (days, fromKg, kgADay) =>
  steady(0, days).map(([index]) => [index, fromKg - index * kgADay]);
const WOMAN = { gender: 'female', age: 34, weight: 68, height: 165, goal: 'lose' };

function standing(progress, readings, { safety = [], ...profile } = {}) {
  const answers = answersSchema.parse({ profile: { ...WOMAN, ...profile }, safety });
  const points = trendOf(readings.map(([index, kg]) => ({ date: day(index), kg })));
  const facts = { ...answers, progress: { scaleFrom: day(-14), ...progress } };
  return standingOf(facts, points, day(Math.max(0, ...readings.map(([index]) => index))));
}

const start = { typedKg: 68, scaleFrom: day(-14) };
const losingTo = (weightKg) => ({ weightKg, direction: 'lose', setOn: day(0), start });

describe('a goal that was set from a mistyped 58 kg', () => {
  const goal = { weightKg: 63, direction: 'gain', setOn: day(0), start, replaced: 'lose' };
  const gaining = (readings, profile) => standing({ goal }, readings, { goal: 'gain', ...profile });

  test.each([
    ['corrected', [[0, 68]]],
    ['deleted', []],
    ['corrected, with earlier days added', steady(-2, 3, 68)],
    ['corrected, with later days added', steady(0, 9, 68)],
    ['left, and outvoted by later days', [[0, 58], ...steady(1, 9, 68)]],
    ['corrected, and the weight then falls past the goal', falling(100, 68, 0.07)],
  ])('sizes no plan and brings no arrival once that is %s', (_, readings) => {
    const now = gaining(readings);
    expect(now).toMatchObject({ goal: undefined, reachedOn: undefined, pause: 'contradicted' });
    const without = standing({}, readings);
    expect(targetKcal(now, {})).toBe(targetKcal(without, {}));
  });

  test('is also taken back by a weight typed since', () => {
    const typed = standing({ goal, scaleFrom: day(1) }, [[0, 58]], { goal: 'gain' });
    expect(typed.profile).toMatchObject({ weight: 68, goal: 'lose' });
  });

  test('leaves alone a plan that the user has chosen since', () => {
    expect(gaining([[0, 68]], { goal: 'maintain' }).profile.goal).toBe('maintain');
  });

  test('holds, and is reached, if the 58 was true', () => {
    expect(gaining([[0, 58]])).toMatchObject({ goal, profile: { goal: 'gain' } });
    expect(gaining(falling(140, 58, -0.04)).reachedOn).toBeDefined();
    expect(gaining([[0, 58], ...steady(150, 4, 64)]).reachedOn).toBeDefined();
  });
});

test('a goal set from a typed weight is not contradicted by the reading that it overruled', () => {
  const typed = { scaleFrom: day(1), overruledKg: 69 };
  const goal = { ...losingTo(70), start: { typedKg: 70.5, ...typed } };
  expect(standing({ goal, ...typed }, [[0, 69]], { weight: 70.5 }).goal).toBe(goal);
});

test('a paused goal counts as passed while plans still head beyond it', () => {
  const goal = losingTo(63);
  const passed = (readings, profile) => standing({ goal }, readings, profile).passed;
  expect(passed(steady(-20, 20, 56))).toBe(goal);
  expect(passed(steady(-20, 20, 56), { goal: 'maintain' })).toBeUndefined();
  expect(passed(steady(-20, 20, 56), { safety: ['pregnancy'] })).toBeUndefined();
  expect(passed(steady(-20, 20, 68))).toBeUndefined();
  expect(passed([...steady(-20, 20, 62), ...falling(60, 62, -0.05)])).toBeUndefined();
});

test.each([1, 3, 8, 15, 40])('one reading after %d days is no arrival, and two are', (gap) => {
  const reachedOn = (fromKg, ...kgs) =>
    standing({ goal: losingTo(66) }, [
      ...steady(0, 20, fromKg),
      ...kgs.map((kg, index) => [19 + gap + index, kg]),
    ]).reachedOn;
  expect(reachedOn(68, 65.2)).toBeUndefined();
  expect(reachedOn(68, 65.2, 68.2)).toBeUndefined();
  expect(reachedOn(66.1, 65.4)).toBeUndefined();
  expect(reachedOn(66.1, 65.4, 65.4)).toBe(day(20 + gap));
});

test.each([
  { safety: ['pregnancy'] },
  { safety: ['breastfeeding'] },
  { safety: ['eating-disorder'] },
  { safety: ['kidney-disease'] },
  { safety: ['insulin'] },
  { age: 17 },
  { height: 192 },
])('a goal of losing is paused with %j, and back without', (risk) => {
  const [goal, readings] = [losingTo(66.5), falling(30, 68, 0.07)];
  const paused = { goal: undefined, reachedOn: undefined, pause: 'no-deficit' };
  expect(standing({ goal }, readings, risk)).toMatchObject(paused);
  const back = standing({ goal }, readings, { safety: ['hypertension'] });
  expect(back).toMatchObject({ goal, reachedOn: expect.any(String) });
  const up = { ...losingTo(72), direction: 'gain' };
  expect(standing({ goal: up }, readings, risk).goal).toBe(up);
});

test('a typed weight gives way when the reading that it overruled is corrected', () => {
  const weightWith = (readings) =>
    standing({ scaleFrom: day(1), overruledKg: 69 }, readings, { weight: 76 }).profile.weight;
  expect(weightWith([[0, 69]])).toBe(76);
  expect(weightWith([[0, 67.5]])).toBe(67.5);
  expect(weightWith([[-3, 69]])).toBe(76);
});
