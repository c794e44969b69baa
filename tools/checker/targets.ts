// The safe limits of docs/nutrition.md, written out again.
import type { Body, Macros, PlanRequest, SafetyCondition } from '@mesura/shared/contracts';

export interface Adult {
  body: Body;
  safety: readonly SafetyCondition[];
  learned?: PlanRequest['learned'];
  /** They set the protein slider themselves. */
  choseProtein?: boolean;
}

export function bmiOf({ weight, height }: Body): number {
  return (weight * 10_000) / height ** 2;
}

export function isAtRisk({ body, safety }: Adult): boolean {
  return body.age < 18 || bmiOf(body) < 18.5 || safety.some((one) => one !== 'hypertension');
}

function addedKcal({ body: { trimester = 2 }, safety }: Adult): number {
  return (
    (safety.includes('pregnancy') ? { 1: 70, 2: 260, 3: 500 }[trimester] : 0) +
    (safety.includes('breastfeeding') ? 500 : 0)
  );
}

const floorKcal = ({ gender }: Body): number => (gender === 'male' ? 1500 : 1200);

const holding = (faults: Record<string, boolean>): string[] =>
  Object.entries(faults).flatMap(([fault, holds]) => (holds ? fault : []));

/** Where someone's daily targets are outside the safe limits. A kilocalorie is left for rounding. */
export function targetFaults(adult: Adult, { energyKcal, proteinG }: Macros): string[] {
  const { body, safety, learned, choseProtein = false } = adult;
  const { weight, height, age, gender, goal } = body;
  const formula =
    (10 * weight + 6.25 * height - 5 * age + (gender === 'male' ? 5 : -161)) * body.activityLevel;
  const spent = Math.max(learned?.expenditureKcal ?? formula, isAtRisk(adult) ? formula : 0);
  const own = energyKcal - addedKcal(adult);
  const deficit = spent - own - 1.1;
  const floor = floorKcal(body);
  const faults = {
    'under 1,200 kcal': own < 1200,
    'a deficit under the floor': deficit > 0 && own < floor,
    'a deficit over 25%': deficit > 0.25 * spent,
    'over 1% of the weight a week': (deficit * 7) / 7700 > weight / 100,
    'a deficit at risk': deficit > 0 && isAtRisk(adult),
    'a deficit that was not asked for': deficit > 0 && goal !== 'lose' && !learned,
    'a surplus under 5%': goal === 'gain' && own < 1.05 * spent - 1.1,
    'a surplus over 15%': own > Math.max(1.15 * spent + 1.1, floor),
    'over 1.3 g/kg with kidney disease':
      safety.includes('kidney-disease') && proteinG > 1.3 * weight,
    'unchosen protein over the limit': !choseProtein && proteinG > Math.min(2.2 * weight, 200),
  };
  return holding(faults);
}

/** Spending moves with training, so shares of it bind the mean day. The floors bind every day. */
export function weekFaults(adult: Adult, mean: Macros, days: readonly Macros[]): string[] {
  const least = Math.min(mean.energyKcal, floorKcal(adult.body) + addedKcal(adult));
  return holding({
    'a day under the floor': days.some(({ energyKcal }) => energyKcal < least),
    'a day with other protein': days.some(({ proteinG }) => proteinG !== mean.proteinG),
    'a day without a macro': days.some((day) => Math.min(day.carbohydrateG, day.fatG) <= 0),
    'another total': days.reduce((sum, day) => sum + day.energyKcal - mean.energyKcal, 0) !== 0,
  });
}
