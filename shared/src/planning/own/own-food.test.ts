import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../generated/catalogue.ts';
import { weekOf } from '../../../../tools/checker/requests.ts';
import { ALLERGENS } from '../../catalogue/index.ts';
import { ALLERGIES, weekSchema } from '../../contracts/index.ts';
import { needsOf } from '../../shopping/needs.ts';
import { conflictsIn, createLibrary, createPlanner } from '../index.ts';

const planner = createPlanner(catalogue);
const STEW = {
  title: 'Lentejas de la abuela',
  servings: 4,
  ingredients: [
    { foodId: 'lenteja-seca', grams: 320 },
    { foodId: 'zanahoria', grams: 240 },
    { foodId: 'magro-cerdo', grams: 100 },
    { foodId: 'aceite-oliva', grams: 30 },
  ],
  uncounted: [],
  steps: ['Cuécelo todo junto.'],
  course: 'main',
  meals: ['lunch', 'dinner'],
  minutes: 45,
  keepsDays: 3,
  freezes: true,
  servedRaw: false,
  timesAWeek: 2,
};
const WHEY = {
  name: 'Batido',
  source: 'label',
  per100g: { energyKcal: 390, proteinG: 78, carbohydrateG: 6, fatG: 6, saltG: 0.5 },
  allergens: ['milk'],
};
const SHAKE = { productId: 'own-whey', grams: 30, personId: 'me', days: 'training', time: '19:00' };
const JON = { id: 'jon', name: 'Jon', kind: 'adult', body: { gender: 'male' } };
const MONDAY = { date: '2026-05-04', mealId: 'lunch' };

const bookOf = (parts) => ({ recipes: {}, products: {}, fixtures: {}, ...parts });
const withStew = (change = {}) => bookOf({ recipes: { 'own-stew': { ...STEW, ...change } } });
const withShake = (change = {}) =>
  bookOf({ products: { 'own-whey': WHEY }, fixtures: { 'own-shake': { ...SHAKE, ...change } } });
const weekWith = (own, rest = {}) =>
  weekOf(
    planner.plan({ profile: { gender: 'female' }, training: { weekdays: [1, 3] }, own, ...rest }),
  );
const edited = (week, edit, now) => weekOf(planner.edit(week, edit, now));
const daysOf = ({ plan }) => plan.dietPlan.days;
const mealsOf = (week) =>
  daysOf(week).flatMap(({ meals, othersFixtures = [] }) => [...meals, ...othersFixtures]);
const servingsOf = (week, id) =>
  mealsOf(week).flatMap(({ dishes }) => dishes.filter(({ recipeId }) => recipeId === id));

describe('an own recipe', () => {
  it('reaches a small child only once each hazard of its product has been denied', () => {
    const denied = { chokes: false, rawFishOrEgg: false, highMercury: false };
    const isServed = (hazards) => {
      const tags = { origin: 'fish', caffeine: false, alcohol: false, ...hazards };
      const per100g = { energyKcal: 130, proteinG: 20, carbohydrateG: 0, fatG: 5 };
      const ingredients = [...STEW.ingredients, { foodId: 'own-fish', grams: 200 }];
      const own = {
        ...withStew({ ingredients }),
        products: {
          'own-fish': { name: 'Pescado', source: 'label', per100g, allergens: ['fish'], tags },
        },
      };
      const week = weekWith(own, {
        household: [{ id: 'leo', name: 'Leo', kind: 'child', age: 4 }],
        pins: [{ ...MONDAY, recipeId: 'own-stew' }],
      });
      return mealsOf(week).some(({ companions: [leo] }) =>
        leo.dishes.some(({ ingredients }) =>
          ingredients.some(({ foodId }) => foodId === 'own-fish'),
        ),
      );
    };
    const answers = [denied, {}, ...Object.keys(denied).map((tag) => ({ ...denied, [tag]: true }))];
    expect(answers.map(isServed)).toEqual([true, false, false, false, false]);
  });

  it.each([0, 1, 3])(
    'is planned %i times when asked, whole and by quarter servings',
    (timesAWeek) => {
      const week = weekWith(withStew({ timesAWeek }));
      const servings = servingsOf(week, 'own-stew');
      expect([week.plan.status, servings.length]).toEqual(['ok', timesAWeek]);
      for (const { ingredients } of servings) {
        const [lentils, carrot] = ingredients.map(({ grams }) => grams);
        expect([lentils % 20, carrot / lentils]).toEqual([0, 0.75]);
      }
      expect(Object.keys(week.request.own?.recipes ?? {})).toHaveLength(Math.sign(timesAWeek));
    },
  );

  it('is cooked in a batch, for the whole household', () => {
    const week = weekWith(withStew(), { cooking: { effort: 'batch' }, household: [JON] });
    const meals = mealsOf(week).filter(({ mainId }) => mainId === 'own-stew');
    expect(meals.length).toBeGreaterThanOrEqual(2);
    expect(meals.some(({ companions }) => companions[0].dishes.some(({ keptIn }) => keptIn))).toBe(
      true,
    );
  });

  it('is offered and swapped in although it is never planned unasked', () => {
    const [week, own] = [weekWith(), withStew({ timesAWeek: 0 })];
    expect(planner.alternatives(week, { ...MONDAY, own: true }, { own })).toMatchObject([
      { recipeId: 'own-stew' },
    ]);
    const after = edited(week, { type: 'swap', ...MONDAY, recipeId: 'own-stew' }, { own });
    expect(weekSchema.parse(after).plan.recipes['own-stew'].steps).toEqual(STEW.steps);
  });

  it('stays in its week as it was after being edited or deleted, until an allergy reaches it', () => {
    const withNuts = [...STEW.ingredients, { foodId: 'almendra', grams: 40 }];
    const week = weekWith(withStew({ ingredients: withNuts }));
    const { date } = daysOf(week).find(({ meals }) =>
      meals.some(({ mainId }) => mainId === 'own-stew'),
    );
    for (const own of [withStew({ title: 'Otra' }), bookOf({})]) {
      const after = edited(
        week,
        { type: 'eat-out', date, mealId: 'breakfast', eatenOut: true },
        { own },
      );
      expect(servingsOf(after, 'own-stew').map(({ title }) => title)).toEqual([
        STEW.title,
        STEW.title,
      ]);
      const answers = {
        ...week.request,
        restrictions: { ...week.request.restrictions, allergies: ['nuts'] },
      };
      expect(conflictsIn(after, answers).map(({ recipeId }) => recipeId)).toContain('own-stew');
      expect(edited(after, { type: 'adapt' }, { own, answers }).plan.foods).not.toHaveProperty(
        'almendra',
      );
    }
  });

  it.each([
    { ingredients: [...STEW.ingredients, { foodId: 'almendra', grams: 40 }] },
    { uncounted: [{ line: 'la picada' }] },
  ])('corrected to hold what someone is allergic to leaves the meals to come (%#)', (change) => {
    const restrictions = { allergies: ['nuts'], intolerances: [], dietStyles: [] };
    const [own, adapt] = [withStew(change), { type: 'adapt' }];
    const allergic = weekWith(withStew(), { restrictions, cooking: { effort: 'batch' } });
    const placed = edited(
      allergic,
      { type: 'swap', ...MONDAY, mealId: 'dinner', recipeId: 'own-stew' },
      { own: withStew({ title: 'Otra' }) },
    );
    const { plan } = edited(placed, adapt, { own });
    expect(Object.keys(plan.recipes).filter((id) => id.startsWith('own-'))).toEqual([]);

    const week = weekWith(withStew());
    expect(planner.edit(week, adapt, { own }).status).toBe('unchanged');
    const answers = { ...week.request, restrictions };
    expect(servingsOf(edited(week, adapt, { own, answers }), 'own-stew')).toEqual([]);
  });

  it('corrected to hold whole nuts leaves a small child’s plate', () => {
    const week = weekWith(withStew(), {
      household: [{ id: 'leo', name: 'Leo', kind: 'child', age: 4 }],
    });
    const own = withStew({ ingredients: [...STEW.ingredients, { foodId: 'almendra', grams: 40 }] });
    const onLeosPlate = (one) =>
      mealsOf(one)
        .flatMap(({ companions }) => companions[0].dishes)
        .filter(({ recipeId }) => recipeId === 'own-stew');
    expect(onLeosPlate(week)).not.toEqual([]);
    expect(onLeosPlate(edited(week, { type: 'adapt' }, { own }))).toEqual([]);
  });

  it('goes in as it is now when picked again, beside the earlier version', () => {
    const week = weekWith(withStew());
    const swap = { type: 'swap', date: '2026-05-10', mealId: 'breakfast', recipeId: 'own-stew' };
    const own = withStew({ title: 'Otra' });
    const { date } = daysOf(week).find(({ meals }) =>
      meals.every(({ mainId }) => mainId !== 'own-stew'),
    );
    const offered = planner.alternatives(week, { date, mealId: 'lunch', own: true }, { own });
    expect(offered.map(({ recipeId }) => recipeId)).toEqual(['own-stew']);
    const after = edited(week, swap, { own });
    const titles = mealsOf(after).flatMap(({ dishes }) => dishes.map(({ title }) => title));
    expect(titles.filter((title) => ['Otra', STEW.title].includes(title)).sort()).toEqual([
      STEW.title,
      STEW.title,
      'Otra',
    ]);
  });

  it.each([
    [{ restrictions: { allergies: ['sesame'] } }, { allergens: [] }],
    [{ restrictions: { intolerances: ['caffeine'] } }, { tags: { caffeine: false } }],
    [
      { safety: ['pregnancy'] },
      { tags: { alcohol: false, riskInPregnancy: false, highMercury: false } },
    ],
    [{ safety: ['breastfeeding'] }, { tags: { highMercury: false } }],
  ])('with an uncounted line is kept from %j until that is stated', (rest, risks) => {
    const { request } = weekWith(undefined, rest);
    const isListed = (line) =>
      createLibrary(catalogue)
        .browse(request, withStew({ uncounted: [line] }))
        .some(({ id }) => id === 'own-stew');
    expect([isListed({ line: 'su toque' }), isListed({ line: 'su toque', ...risks })]).toEqual([
      false,
      true,
    ]);
  });
});

describe('a fixture', () => {
  const fixturesIn = (week) =>
    daysOf(week).map(({ meals }) => meals.filter(({ fixture }) => fixture).length);

  it('is a meal of its days, in their totals and in the list, and outlasts an edit', () => {
    const week = edited(weekWith(withShake()), {
      type: 'regenerate-day',
      date: MONDAY.date,
      seed: 2,
    });
    expect([week.plan.status, ...fixturesIn(week)]).toEqual(['ok', 1, 0, 1, 0, 0, 0, 0]);
    const [{ meals, totals }] = daysOf(week);
    expect(meals.reduce((sum, meal) => sum + meal.totals.proteinG, 0)).toBeCloseTo(totals.proteinG);
    expect(week.plan.shoppingItems).toContainEqual({ foodId: 'own-whey', grams: 60 });
    expect(planner.edit(week, { type: 'adapt' }, { own: withShake() }).status).toBe('unchanged');
  });

  it('comes and goes in the days ahead, and stays in those that are past', () => {
    const added = edited(
      weekWith(),
      { type: 'adapt', from: '2026-05-05' },
      { own: withShake({ days: 'all' }) },
    );
    expect([added.plan.status, ...fixturesIn(added)]).toEqual(['ok', 0, 1, 1, 1, 1, 1, 1]);
    const removed = edited(added, { type: 'adapt', from: '2026-05-07' }, { own: bookOf({}) });
    expect([removed.plan.status, ...fixturesIn(removed)]).toEqual(['ok', 0, 1, 1, 0, 0, 0, 0]);
  });

  it("of someone else is bought and counted for them, and is no meal of the user's", () => {
    const week = weekWith(withShake({ personId: 'jon', days: 'all', grams: 60 }), {
      household: [JON],
    });
    const jonsKcal = mealsOf(week).reduce(
      (sum, { companions }) => sum + companions[0].totals.energyKcal,
      0,
    );
    expect(fixturesIn(week)).toEqual([0, 0, 0, 0, 0, 0, 0]);
    expect(jonsKcal / 7 / week.plan.companions[0].dailyTargets.energyKcal).toBeCloseTo(1, 1);
    expect(needsOf(week).find(({ foodId }) => foodId === 'own-whey').uses).toHaveLength(7);
  });

  it.each([
    [withShake({ grams: 500 }), {}, 'no deja sitio'],
    [withShake(), { safety: ['kidney-disease'] }, 'restricción'],
    [
      {
        ...withShake(),
        products: { 'own-whey': { ...WHEY, per100g: { ...WHEY.per100g, saltG: undefined } } },
      },
      { safety: ['hypertension'] },
      'falta decir',
    ],
  ])('is left out, with a notice, when it is too much or unsafe (%#)', (own, rest, why) => {
    const { plan } = weekWith(own, rest);
    expect(plan.foods).not.toHaveProperty('own-whey');
    expect(plan.notices.join()).toContain(why);
  });
});

it('never serves an allergic person an own food that has their allergen, or that may have it', async () => {
  const held = { nuts: ['nuts', 'peanuts'], shellfish: ['crustaceans', 'molluscs'] };
  const stated = fc.option(fc.subarray([...ALLERGENS], { maxLength: 5 }), {
    nil: undefined,
    freq: 4,
  });
  const seen = { served: 0, withheld: 0 };
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...ALLERGIES),
      fc.boolean(),
      fc.tuple(stated, stated, stated),
      (seed, allergy, isLate, [sauce, line, whey]) => {
        const own = {
          ...withStew({
            ingredients: [
              { foodId: 'arroz', grams: 300 },
              { foodId: 'own-sauce', grams: 60 },
            ],
            uncounted: [{ line: 'su toque', allergens: line }],
          }),
          products: {
            'own-sauce': { ...WHEY, allergens: sauce },
            'own-whey': { ...WHEY, allergens: whey },
          },
          fixtures: withShake({ days: 'all' }).fixtures,
        };
        const restrictions = { allergies: [allergy], intolerances: [], dietStyles: [] };
        const first = weekWith(own, {
          seed,
          profile: { gender: 'male', dietDays: 3 },
          ...(!isLate && { restrictions }),
        });
        const now = { own, answers: { ...first.request, restrictions } };
        const adapted = isLate ? edited(first, { type: 'adapt' }, now) : first;
        const swapped = planner.edit(
          adapted,
          { type: 'swap', ...MONDAY, recipeId: 'own-stew' },
          now,
        );
        const isUnsafe = (allergens) =>
          !allergens || (held[allergy] ?? [allergy]).some((one) => allergens.includes(one));
        expect(swapped.status === 'planned').toBe(!isUnsafe(sauce) && !isUnsafe(line));
        for (const week of swapped.status === 'planned' ? [adapted, swapped] : [adapted]) {
          expect(servingsOf(week, 'own-whey').length > 0).toBe(!isUnsafe(whey));
          if (swapped.status !== 'planned') expect(servingsOf(week, 'own-stew')).toEqual([]);
        }
        seen[swapped.status === 'planned' ? 'served' : 'withheld'] += 1;
      },
    ),
    { seed: 5, numRuns: 25, endOnFailure: true },
  );
  expect(Math.min(seen.served, seen.withheld)).toBeGreaterThan(4);
});
