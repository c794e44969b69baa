import type { Body, Plan, PlanRequest, Profile, SafetyCondition } from '../contracts/index.ts';
import { roundTo } from '../text/index.ts';
import { bodyMassIndex, risksOf } from './safety.ts';

const KCAL_PER_KG = 7700;
/** A quarter, a half and three quarters of a kilo a week. */
const DEFICIT_KCAL = { gentle: 275, steady: 550, brisk: 825 };
const MAX_DEFICIT_SHARE = 0.25;
const MAX_WEEKLY_LOSS_SHARE = 0.01;
const SURPLUS = { gentle: 1.05, steady: 1.1, brisk: 1.15 };
export const LOWEST_PLAN_KCAL = 1200;
export const DEFICIT_FLOOR_KCAL = { female: 1200, male: 1500 };

/** EFSA Journal 2013;11(1):3005. */
const PREGNANCY_KCAL = { 1: 70, 2: 260, 3: 500 };
const BREASTFEEDING_KCAL = 500;
export const USUAL_TRIMESTER = 2;

type Conditions = readonly SafetyCondition[];

/** Mifflin-St Jeor. */
function basalKcal({ weight, height, age, gender }: Body): number {
  return 10 * weight + 6.25 * height - 5 * age + (gender === 'male' ? 5 : -161);
}

const maintenanceKcal = (body: Body): number => Math.round(basalKcal(body) * body.activityLevel);

/** What pregnancy and breastfeeding add to a plan. No expenditure, learnt or not, includes it. */
export function extraKcal({ trimester = USUAL_TRIMESTER }: Body, conditions: Conditions): number {
  return (
    (conditions.includes('pregnancy') ? PREGNANCY_KCAL[trimester] : 0) +
    (conditions.includes('breastfeeding') ? BREASTFEEDING_KCAL : 0)
  );
}

/** What no day goes under to pay for a training day. */
export function restDayFloorKcal(body: Body, conditions: Conditions): number {
  return DEFICIT_FLOOR_KCAL[body.gender] + extraKcal(body, conditions);
}

/** A learnt expenditure is an estimate, so it never lowers the plan of someone at risk. */
function trustedKcal(body: Body, conditions: Conditions, expenditureKcal: number): number {
  return risksOf(body, conditions).length > 0
    ? Math.max(expenditureKcal, maintenanceKcal(body))
    : expenditureKcal;
}

function leastForGoal(body: Body, conditions: Conditions, spentKcal: number): number {
  if (body.goal === 'gain') return spentKcal * SURPLUS.gentle;
  if (risksOf(body, conditions).length > 0) return spentKcal;
  const fastestLossKcal = (body.weight * MAX_WEEKLY_LOSS_SHARE * KCAL_PER_KG) / 7;
  return spentKcal - Math.min(spentKcal * MAX_DEFICIT_SHARE, fastestLossKcal);
}

/** The least and the most that a plan may hold for someone who spends `expenditureKcal`. */
export function safeRangeKcal(
  body: Body,
  conditions: Conditions,
  expenditureKcal: number,
): { min: number; max: number } {
  const spentKcal = trustedKcal(body, conditions, expenditureKcal);
  const least = Math.max(
    LOWEST_PLAN_KCAL,
    Math.min(DEFICIT_FLOOR_KCAL[body.gender], Math.max(spentKcal, maintenanceKcal(body))),
    leastForGoal(body, conditions, spentKcal),
  );
  const extra = extraKcal(body, conditions);
  return {
    min: Math.round(least) + extra,
    max: Math.round(Math.max(least, spentKcal * SURPLUS.brisk)) + extra,
  };
}

function heldSafe(body: Body, conditions: Conditions, spentKcal: number, kcal: number): number {
  const { min, max } = safeRangeKcal(body, conditions, spentKcal);
  return Math.min(Math.max(Math.round(kcal), min), max);
}

/** The energy that serves the body's goal, given what it spends, within the safe range. */
export function goalKcal(body: Body, conditions: Conditions, expenditureKcal: number): number {
  const spentKcal = trustedKcal(body, conditions, expenditureKcal);
  const { pace = 'steady' } = body;
  const wanted = {
    lose: spentKcal - DEFICIT_KCAL[pace],
    maintain: spentKcal,
    gain: spentKcal * SURPLUS[pace],
  }[body.goal];
  return heldSafe(body, conditions, spentKcal, wanted + extraKcal(body, conditions));
}

/** The change of weight that the goal's energy would bring, by the formulas alone. */
export function weeklyChangeKg(body: Body, conditions: Conditions): number {
  const spentKcal = maintenanceKcal(body);
  const balanceKcal =
    goalKcal(body, conditions, spentKcal) - spentKcal - extraKcal(body, conditions);
  return (7 * balanceKcal) / KCAL_PER_KG;
}

/** What can be set by hand, whatever the goal says. It follows the learnt expenditure. */
export function handRangeKcal(
  body: Body,
  conditions: Conditions,
  learned?: PlanRequest['learned'],
): { min: number; max: number } {
  const spentKcal = learned?.expenditureKcal ?? maintenanceKcal(body);
  return safeRangeKcal({ ...body, goal: 'maintain' }, conditions, spentKcal);
}

function planKcal(
  body: Body & Pick<Profile, 'energyKcal'>,
  conditions: Conditions,
  learned: PlanRequest['learned'],
): number {
  if (body.energyKcal !== undefined) {
    const { min, max } = handRangeKcal(body, conditions, learned);
    return Math.min(Math.max(Math.round(body.energyKcal), min), max);
  }
  return learned
    ? heldSafe(body, conditions, learned.expenditureKcal, learned.planCalories)
    : goalKcal(body, conditions, maintenanceKcal(body));
}

export function nutritionalProfile(
  body: Body & Pick<Profile, 'energyKcal'>,
  conditions: Conditions,
  learned?: PlanRequest['learned'],
): Plan['nutritionalProfile'] {
  const targetCalories = maintenanceKcal(body);
  return {
    bmr: roundTo(basalKcal(body), 2),
    targetCalories,
    ree: Math.round(targetCalories * 1.025),
    bmi: roundTo(bodyMassIndex(body), 1),
    planCalories: planKcal(body, conditions, learned),
  };
}
