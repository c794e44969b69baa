export * from './children.ts';
export {
  DEFICIT_FLOOR_KCAL,
  extraKcal,
  goalKcal,
  weeklyChangeKg,
  handRangeKcal,
  nutritionalProfile,
  restDayFloorKcal,
  safeRangeKcal,
  USUAL_TRIMESTER,
} from './energy.ts';
export { macroTargets, SLIDER_SPLIT, splitIn, type Split } from './macros.ts';
export * from './person.ts';
export { highestProteinG } from './protein.ts';
export * from './references.ts';
export { PRIVATE_RISK, avoidsMercury, safeguardsOf, STAND_IN_BODY } from './safeguards.ts';
export { bmiCategory, needsReferral, risksOf, UNDER_AGE, UNDERWEIGHT_BMI } from './safety.ts';
export * from './targets.ts';
export * from './tolerance.ts';
