import { addDays, weekdayOf, type CalendarDate } from '../../calendar/index.ts';
import type { Macros, Meal, PlanRequest } from '../../contracts/index.ts';
import {
  adultOf,
  childNeeds,
  macroTargets,
  restDayFloorKcal,
  targetsOf,
  userOf,
  type Person,
  type Targets,
} from '../../nutrition/index.ts';
import { fixturesOn, leftAfter } from './fixtures.ts';
import { ME, peopleOf, type Eater } from './people.ts';
import { slotsOf, type Slot } from './schedule.ts';
import { slotsOn } from './shape.ts';
import { withTraining } from './training.ts';

/** An adult of the household. */
export interface Adult extends Person, Targets {
  id: string;
  kind: 'adult';
}

/** A child or some guests, who have servings of a size but no goals. */
interface Sized extends Pick<Targets, 'targets' | 'limits'> {
  id: string;
  kind: 'child' | 'guest';
  /** How many people have each serving. */
  count: number;
}

/** Someone whose portions are fitted. */
export type Diner = Adult | Sized;

/** One meal of one day. */
export interface DaySlot extends Slot {
  /** The ids of those who eat it at home. */
  people: string[];
  mode?: Meal['mode'];
  /** In an edit, what the stored week has here. */
  saved?: Meal;
  /** Past or logged, so that nothing changes it. */
  isHistory?: boolean;
  /** What to set aside for someone who is out. Left out, the slot's share of their day. */
  allowances?: ReadonlyMap<string, Macros>;
}

export interface BriefDay {
  date: CalendarDate;
  /** The user's. */
  targets: Macros;
  slots: DaySlot[];
  fixtures?: Meal[];
}

/** What a request comes to, before any dish is looked at. */
export interface Brief {
  request: PlanRequest;
  /** When the week's cooking was laid out. Unless the request says, on the eve of its first day. */
  madeOn: CalendarDate;
  /** The first day on which anything can still be cooked. */
  today: CalendarDate;
  /** The meals of a usual day. */
  slots: Slot[];
  days: BriefDay[];
  /** The user first. */
  people: Eater[];
  /** In an edit, the household as it is now, whose bans count as well. */
  present: Eater[];
  user: Adult;
  otherAdults: Adult[];
  childrenAndGuests: Sized[];
  /** The household's food, as a multiple of the user's at every meal that anyone is home for. */
  mouths: number;
}

const GUEST_NEEDS = macroTargets(2100, { protein: 18, carbs: 47, fats: 35 });

function sizedIn({ household, startDate }: PlanRequest): Sized[] {
  return household.flatMap((other): Sized[] => {
    if (other.kind === 'adult') return [];
    const [targets, count] =
      other.kind === 'child' ? [childNeeds(other, startDate), 1] : [GUEST_NEEDS, other.count];
    return [{ id: other.id, kind: other.kind, targets, limits: {}, count }];
  });
}

/** What those diners eat at home over the days. */
function kcalAtHome(diners: readonly Diner[], days: readonly BriefDay[]): number {
  let kcal = 0;
  for (const { people, share } of days.flatMap(({ slots }) => slots))
    for (const diner of diners.filter(({ id }) => people.includes(id)))
      kcal += share * diner.targets.energyKcal * (diner.kind === 'adult' ? 1 : diner.count);
  return kcal;
}

function daysOf(request: PlanRequest, slots: readonly Slot[], user: Adult): BriefDay[] {
  const dates = Array.from({ length: request.profile.dietDays }, (_, index) =>
    addDays(request.startDate, index),
  );
  const trainingDays: readonly number[] = request.training?.weekdays ?? [];
  const trains = dates.map((date) => trainingDays.includes(weekdayOf(date) + 1));
  const targets = withTraining(user.targets, trains, restDayFloorKcal(user.body, user.safety));
  return dates.map((date, index) => ({
    date,
    targets: targets[index] ?? user.targets,
    slots: slotsOn(request, slots, date),
    fixtures: fixturesOn(request, date),
  }));
}

/** What one diner's meals are to add up to on one day. */
export function targetsFor(diner: Diner, day: BriefDay): Macros {
  const byWeekday = diner.kind === 'adult' ? diner.needs?.byWeekday : undefined;
  const whole = diner.id === ME ? day.targets : (byWeekday?.[weekdayOf(day.date)] ?? diner.targets);
  return leftAfter(day.fixtures ?? [], diner.id, whole);
}

export function headcountOf({ childrenAndGuests }: Brief, ids: readonly string[]): number {
  return childrenAndGuests.reduce(
    (sum, { id, count }) => sum + (ids.includes(id) ? count - 1 : 0),
    ids.length,
  );
}

/** Those whose bans hold at a meal for these people. Whoever has moved in since may be at any. */
export function eatersAmong({ people, present }: Brief, ids: readonly string[]): Eater[] {
  const isNew = ({ id, kind }: Eater): boolean =>
    kind !== 'guest' && !people.some((person) => person.id === id);
  return [...people, ...present].filter((person) => ids.includes(person.id) || isNew(person));
}

/** The brief as one person's rules read it: with their styles in place of the user's. */
export function briefFor(brief: Brief, id: string): Brief {
  const { request, people } = brief;
  const dietStyles = people.find((person) => person.id === id)?.dietStyles ?? [];
  return {
    ...brief,
    request: { ...request, restrictions: { ...request.restrictions, dietStyles } },
  };
}

export function briefOf(request: PlanRequest): Brief {
  const { household, restrictions } = request;
  const styles = restrictions.dietStyles;

  const diner = (id: string, person: Person): Adult => ({
    id,
    kind: 'adult',
    ...person,
    ...targetsOf(person),
  });
  const user = diner(ME, userOf(request));
  const slots = slotsOf(request);
  const otherAdults = household.flatMap((other) =>
    other.kind === 'adult' ? [diner(other.id, adultOf(other, styles))] : [],
  );
  const childrenAndGuests = sizedIn(request);
  const days = daysOf(request, slots, user);
  const servedKcal = days
    .flatMap((day) => day.slots.filter(({ people }) => people.length > 0))
    .reduce((sum, { share }) => sum + share * user.targets.energyKcal, 0);
  const madeOn = request.today ?? addDays(request.startDate, -1);
  const afterMissed = (request.missedSessions ?? []).map(({ date }) => addDays(date, 1));
  return {
    request,
    madeOn,
    today: afterMissed.reduce((latest, date) => (date > latest ? date : latest), madeOn),
    slots,
    days,
    present: [],
    people: peopleOf(request, request.startDate),
    user,
    otherAdults,
    childrenAndGuests,
    mouths:
      servedKcal > 0
        ? kcalAtHome([user, ...otherAdults, ...childrenAndGuests], days) / servedKcal
        : 1,
  };
}
