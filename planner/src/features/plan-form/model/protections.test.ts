import { ALLERGIES, DIET_STYLES, INTOLERANCES, SAFETY_CONDITIONS } from '@mesura/shared/contracts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEW_DRAFT, NEW_PERSON, type CompanionDraft, type Draft } from './draft.ts';
import { keepingProtections, protectionsLost } from './protections.ts';

const RUNS = { seed: 7, numRuns: 500 };
const some = <T>(values: readonly T[]) => fc.subarray([...values], { maxLength: 1 });
const marks = {
  allergies: some(ALLERGIES.slice(0, 3)),
  intolerances: some(INTOLERANCES.slice(0, 2)),
  safety: some(SAFETY_CONDITIONS.slice(0, 2)),
};
// Few ids and names, so that two households often share some.
const companions = fc
  .record({
    ...marks,
    id: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
    name: fc.constantFrom('', 'Leo', ' léo', 'Ana'),
    kind: fc.constantFrom<CompanionDraft['kind']>('adult', 'child'),
  })
  .map((one) => ({ ...NEW_PERSON, ...one, safety: one.kind === 'adult' ? one.safety : [] }))
  .map((one) => ({ ...one, id: `${one.kind}-${one.id}` }));
const drafts = fc
  .record({
    ...marks,
    dietStyles: some(DIET_STYLES),
    dietDays: fc.integer({ min: 3, max: 7 }),
    household: fc.uniqueArray(companions, { maxLength: 5, selector: ({ id }) => id }),
  })
  .map((fields): Draft => ({ ...NEW_DRAFT, ...fields }));

/** What the engine acts on: the table's allergies and intolerances, and who has a condition. */
function inForce(draft: Draft): string[] {
  return [
    ...[...draft.allergies, ...draft.intolerances, ...draft.safety].map((id) => `user ${id}`),
    ...draft.household.flatMap(({ kind, allergies, intolerances, safety }) =>
      [...allergies, ...intolerances, ...safety].map((id) => `${kind} ${id}`),
    ),
  ];
}

test('a preset that loads without a question drops nothing', async () => {
  let unasked = 0;
  await fc.assert(
    fc.property(drafts, drafts, (now, preset) => {
      if (protectionsLost(now, preset).length > 0) return;
      unasked += 1;
      expect(inForce(preset)).toEqual(expect.arrayContaining(inForce(now)));
    }),
    { ...RUNS, numRuns: 2000 },
  );
  expect(unasked).toBeGreaterThan(20);
});

test('keeping loses nothing of either side, and takes the rest from the preset', async () => {
  await fc.assert(
    fc.property(drafts, drafts, (now, preset) => {
      const kept = keepingProtections(now, preset);
      expect(inForce(kept)).toEqual(expect.arrayContaining([...inForce(now), ...inForce(preset)]));
      expect(protectionsLost(now, kept)).toEqual([]);
      expect(new Set(kept.household.map(({ id }) => id)).size).toBe(kept.household.length);
      expect(kept.dietDays).toBe(preset.dietDays);
    }),
    RUNS,
  );
});

test('the question names each person and what they would lose', () => {
  const leo: CompanionDraft = { ...NEW_PERSON, id: 'a', kind: 'child', name: 'Leo' };
  const now: Draft = {
    ...NEW_DRAFT,
    safety: ['pregnancy'],
    excluded: ['Kiwi'],
    dietStyles: ['gluten-free', 'vegan'],
    household: [{ ...leo, allergies: ['eggs', 'milk'] }],
  };
  const preset: Draft = { ...NEW_DRAFT, household: [{ ...leo, id: 'b', allergies: ['milk'] }] };
  expect(protectionsLost(now, preset)).toEqual([
    { what: ['Embarazo', 'Dieta: Sin gluten', 'Excluido: Kiwi'] },
    { who: 'Leo', what: ['Alergia: Huevo'] },
  ]);
});
