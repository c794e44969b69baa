import type { Needs, PlanRequest } from '../contracts/index.ts';
import { restDayFloorKcal, safeguardsOf, targetsOf, userOf } from '../nutrition/index.ts';
import { withTraining } from '../planning/request/training.ts';
import { isSame } from '../stored/merging/json.ts';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;

/** Targets follow the scale from day to day, and told at every turn they would draw its curve. */
const LEAST_CHANGE = { energyKcal: 20, proteinG: 3, carbohydrateG: 6, fatG: 3 };

type Asked = Pick<PlanRequest, 'profile' | 'safety' | 'restrictions' | 'learned' | 'training'>;

/** What someone's own answers come to, for the other account to plan by. */
export function needsOf(asked: Asked): Needs {
  const person = userOf(asked);
  const { targets } = targetsOf(person);
  const trains = WEEKDAYS.map((day) => asked.training?.weekdays.includes(day) === true);
  const days = withTraining(targets, trains, restDayFloorKcal(person.body, person.safety));
  return {
    targets,
    ...(trains.includes(true) && { byWeekday: Object.fromEntries(days.entries()) }),
    safeguards: safeguardsOf(person),
  };
}

export function isWorthTelling(now: Needs, told: Needs | undefined): boolean {
  if (!told || !isSame(now.safeguards, told.safeguards)) return true;
  return WEEKDAYS.some((day) => {
    const [is, was] = [now, told].map(({ targets, byWeekday }) => byWeekday?.[day - 1] ?? targets);
    return (['energyKcal', 'proteinG', 'carbohydrateG', 'fatG'] as const).some(
      (key) => Math.abs((is?.[key] ?? 0) - (was?.[key] ?? 0)) >= LEAST_CHANGE[key],
    );
  });
}
