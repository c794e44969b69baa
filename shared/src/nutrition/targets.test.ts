import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bmiOf, isAtRisk, targetFaults, weekFaults } from '../../../tools/checker/targets.ts';
import {
  ACTIVITY_LEVELS,
  DIET_STYLES,
  GOALS,
  PACES,
  planRequestSchema,
  SAFETY_CONDITIONS,
} from '../contracts/index.ts';
import { needsOf } from '../sharing/needs.ts';
import { adultOf, targetsOf, userOf } from './index.ts';

const MAN = { gender: 'male', age: 35, weight: 78, height: 180 };
const targetsFor = (profile, rest = {}) =>
  targetsOf(userOf(planRequestSchema.parse({ profile: { ...MAN, ...profile }, ...rest })));
const told = ({ notices }) => Object.values(notices).flat().join(' ');

describe('the recommended split', () => {
  it.each([
    ['lose', 1.2, 1.6],
    ['maintain', 1, 1.4],
    ['gain', 1.55, 1.65],
  ])('gives someone who wants to %s %d to %d g of protein a kilo', (goal, least, most) => {
    for (const activityLevel of [1.2, 1.375, 1.55, 1.725]) {
      const perKg = targetsFor({ goal, activityLevel }).targets.proteinG / MAN.weight;
      expect(perKg).toBeGreaterThanOrEqual(least);
      expect(perKg).toBeLessThanOrEqual(most);
    }
  });

  it.each(['vegan', 'vegetarian'])(
    'keeps the protein of a %s who sits all day and loses',
    (style) => {
      const restrictions = { dietStyles: [style] };
      const { targets } = targetsFor({ goal: 'lose', activityLevel: 1.2 }, { restrictions });
      expect(targets.proteinG / MAN.weight).toBeGreaterThanOrEqual(1.2);
    },
  );

  it('counts no weight past a healthy one', () => {
    const { targets } = targetsFor({ goal: 'lose', weight: 140 });
    expect(targets.proteinG).toBeLessThanOrEqual(1.6 * 25 * 1.8 ** 2);
  });

  it.each([1200, 2400, 4500])(
    'keeps a ketogenic %d kcal well under 50 g of carbohydrate',
    (kcal) => {
      const learned = { expenditureKcal: kcal, planCalories: kcal };
      const restrictions = { dietStyles: ['ketogenic'] };
      const { targets } = targetsFor({ gender: 'female' }, { learned, restrictions });
      expect(targets.carbohydrateG).toBeLessThan(42);
    },
  );
});

describe('sliders', () => {
  const sliders = { proteinPercent: 30, carbPercent: 45, fatPercent: 25 };

  it('split what is left after the energy of fibre', () => {
    const learned = { expenditureKcal: 2000, planCalories: 2000 };
    expect(targetsFor(sliders, { learned }).targets).toEqual({
      energyKcal: 2000,
      proteinG: 146,
      carbohydrateG: 219,
      fatG: 54,
    });
  });

  it('may pass the recommended most, and the user is told', () => {
    expect(told(targetsFor(sliders))).toContain('196 g de proteína, más de los 171 g');
  });

  it('do not take someone with kidney disease past their limit', () => {
    const kidney = (profile) =>
      targetsFor({ age: 60, weight: 90, ...profile }, { safety: ['kidney-disease'] });
    expect(kidney({}).targets.proteinG / 90).toBeCloseTo(0.8, 1);
    expect(kidney(sliders)).toMatchObject({
      targets: { proteinG: 111 },
      limits: { proteinG: 117, saltG: 5 },
    });
    expect(told(kidney(sliders))).toContain('la dejamos en 111 g');
  });
});

it('says when it lifts a plan to the floor, and what it adds for a pregnancy', () => {
  const small = { gender: 'female', age: 80, weight: 45, height: 150, activityLevel: 1.2 };
  expect(told(targetsFor(small))).toContain('no baja de 1.200 kcal');
  expect(told(targetsFor({ gender: 'female', trimester: 3 }, { safety: ['pregnancy'] }))).toContain(
    'suma 500 kcal al día por el tercer trimestre del embarazo',
  );
});

it('keeps every legal request within the safe limits, for everyone at the table', async () => {
  const between = (min, max) => fc.integer({ min, max });
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const body = {
    gender: fc.constantFrom('male', 'female'),
    age: between(15, 80),
    weight: between(300, 2000).map((tenths) => tenths / 10),
    height: between(120, 220),
    activityLevel: fc.constantFrom(...ACTIVITY_LEVELS),
    goal: fc.constantFrom(...GOALS),
    pace: maybe(fc.constantFrom(...PACES)),
    trimester: maybe(between(1, 3)),
  };
  const safety = fc.oneof(fc.constant([]), fc.subarray([...SAFETY_CONDITIONS]));
  const requests = fc.record({
    profile: fc.record({
      ...body,
      proteinPercent: maybe(between(10, 50)),
      carbPercent: maybe(between(20, 70)),
      fatPercent: maybe(between(15, 50)),
    }),
    safety,
    training: maybe(fc.record({ weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7]) })),
    restrictions: fc.record({ dietStyles: fc.subarray([...DIET_STYLES], { maxLength: 2 }) }),
    learned: maybe(
      fc.record({ expenditureKcal: between(500, 8000), planCalories: between(500, 8000) }),
    ),
    household: fc
      .record({ body: fc.record(body), safety })
      .map((adult) => [{ id: 'a', name: 'Ana', kind: 'adult', ...adult }]),
  });
  await fc.assert(
    fc.asyncProperty(requests, async (input) => {
      const request = planRequestSchema.parse(input);
      const { profile, restrictions, household } = request;
      for (const person of [userOf(request), adultOf(household[0], restrictions.dietStyles)]) {
        const result = targetsOf(person);
        const { protein, carbs, fats } = result.split;
        const choseProtein = !person.name && profile.proteinPercent !== undefined;
        expect({
          faults: targetFaults({ ...person, choseProtein }, result.targets),
          referred: result.referral !== undefined,
          warned: /no está adaptado.*profesional/.test(told(result)),
          total: Math.round(protein + carbs + fats),
          hasAll: Math.min(protein, carbs, fats) > 0,
        }).toEqual({
          faults: [],
          referred: bmiOf(person.body) < 15,
          warned: isAtRisk(person) || person.safety.length > 0,
          total: 100,
          hasAll: true,
        });
      }
      const { targets, byWeekday } = needsOf(request);
      const days = Object.values(byWeekday ?? {});
      expect(weekFaults(userOf(request), targets, days)).toEqual([]);
    }),
    { seed: 11, numRuns: 10_000 },
  );
});

describe('figures typed by hand', () => {
  it('gives protein in grams or by the kilo, whatever the style', () => {
    const ketogenic = { restrictions: { dietStyles: ['ketogenic'] } };
    const all = [
      targetsFor({ proteinG: 144, proteinPercent: 30 }),
      targetsFor({ proteinGPerKg: '1,8', weight: 80 }),
      targetsFor({ proteinG: 144 }, ketogenic),
    ];
    expect(all.map(({ targets }) => targets.proteinG)).toEqual([144, 144, 144]);
    expect(all[2].targets.carbohydrateG).toBeLessThan(45);
  });

  it('keeps protein within kidney disease’s limit, and within what dishes give, and says so', () => {
    const capped = targetsFor({ proteinG: 200 }, { safety: ['kidney-disease'] });
    expect(capped.targets.proteinG).toBeLessThan(capped.limits.proteinG);
    expect([capped.notices.split, targetsFor({ proteinG: 20 }).notices.split]).toEqual([
      [expect.stringContaining('más proteína de la que es prudente')],
      [expect.stringContaining('no se puede bajar tanto')],
    ]);
  });

  it('puts energy before the learnt target, within the safe range of the learnt expenditure', () => {
    const kcal = (energyKcal, rest) => targetsFor({ energyKcal }, rest).targets.energyKcal;
    const learned = { expenditureKcal: 2400, planCalories: 2400 };
    expect([2100, 900, 5000].map((typed) => kcal(typed, { learned }))).toEqual([2100, 1800, 2760]);
    const atRisk = targetsFor({ energyKcal: 1500 }, { safety: ['eating-disorder'] });
    expect(atRisk.targets.energyKcal).toBe(atRisk.nutrition.targetCalories);
    expect(atRisk.notices.energy).toEqual([expect.stringContaining('Has pedido 1')]);
  });
});
