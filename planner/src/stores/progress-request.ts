import { addDays, type CalendarDate } from '@mesura/shared/calendar';
import type { Answers, PlanRequestInput } from '@mesura/shared/contracts';
import {
  adjustmentInForce,
  handoverAfterTyping,
  holdCheckIn,
  learnedFor,
  mayBeDue,
  standingOf,
  WINDOW_DAYS,
  type Standing,
} from '@mesura/shared/progress';
import type { UserData } from '@mesura/shared/stored';
import { toast } from '../ui/feedback/toast.ts';
import { dayLogs } from './day-logs.ts';
import { currentPlan } from './plans.ts';
import { changeProgress, factsOf, saveFacts } from './progress.ts';
import { loadStored, type Select } from './stored.ts';
import { useToday } from './today.ts';
import { knownUser } from './user.ts';
import { weights as allWeights } from './weights.ts';

const NEWS_MS = 15_000;

async function readOnce<Value>(
  select: Select<Value>,
): Promise<{ value: Value; fromCache: boolean } | undefined> {
  const state = await loadStored(select);
  return state.status === 'ready' ? state : undefined;
}

/** The user with the current weight, and the check-ins as they now come out. */
export function asItStands<User extends UserData>(user: User, { profile, learnt }: Standing): User {
  return { ...user, answers: user.answers && { ...user.answers, profile }, progress: learnt };
}

/** What bears on the plan being made, for someone who has not been to "Progreso". */
function tellNews(before: Standing, after: Standing, today: CalendarDate): void {
  const { checkIn } = after.learnt;
  if (checkIn?.date === today && before.learnt.checkIn?.date !== today) {
    toast.info('Tu revisión semanal', { description: checkIn.explanation, duration: NEWS_MS });
  }
  if (after.reachedOn && after.profile.goal === after.goal?.direction) {
    const description = 'Cuando quieras, pasa a mantenimiento desde Progreso.';
    toast.info('Has llegado a tu peso objetivo', { description, duration: NEWS_MS });
  }
  if (after.pause === 'contradicted') {
    const way = after.passed ? 'pasar a mantenimiento' : 'confirmarlo';
    const description = `Lo elegiste partiendo de otro peso. Puedes ${way} en Progreso.`;
    toast.info('Tu peso objetivo está en pausa', { description, duration: NEWS_MS });
  }
}

/** The user as they stand, after holding a check-in that is due. Nothing while they are unread. */
export async function userToPlanFor(): Promise<UserData | undefined> {
  const known = knownUser();
  const facts = known && factsOf(known);
  const weights = facts && (await readOnce(allWeights));
  if (!facts || !weights) return known;
  const [today, { points }] = [useToday.getState(), weights.value];
  const before = standingOf(facts, points, today);
  const from = addDays(today, -WINDOW_DAYS);
  const read =
    (facts.progress.held !== undefined || mayBeDue(before.learnt, points, today)) &&
    (await readOnce((reader) => dayLogs(reader, from, today)));
  // An allergy may have arrived meanwhile.
  const user = knownUser();
  const latest = user && factsOf(user);
  if (!latest) return user;

  let { progress } = latest;
  if (read) {
    const logs = {
      from,
      logs: read.value.logs,
      partial: read.fromCache,
    };
    const planKcal = currentPlan()?.plan.nutritionalProfile.planCalories;
    progress = holdCheckIn(latest, points, logs, today, planKcal);
    if (!weights.fromCache && !read.fromCache) saveFacts(latest, { progress });
  }
  const standing = standingOf({ ...latest, progress }, points, today);
  tellNews(before, standing, today);
  return asItStands(user, standing);
}

/** The answers with what the check-ins have learnt. `user` is as it stands, not as it is stored. */
export function applyProgress(answers: Answers, user: UserData): PlanRequestInput {
  const learned = learnedFor(answers, adjustmentInForce(user.progress));
  return { ...answers, ...(learned && { learned }) };
}

/** What is changed in the form overrules the readings: the goal for good, the weight until the next. */
export async function noteTyped(shown: Answers | undefined, { profile }: Answers): Promise<void> {
  if (shown && shown.profile.goal !== profile.goal && knownUser()?.progress.goal?.replaced)
    changeProgress(({ goal }) => ({ goal: goal && { ...goal, replaced: undefined } }));
  if (shown?.profile.weight === profile.weight) return;
  const points = (shown && (await readOnce(allWeights))?.value.points) ?? [];
  const { scaleFrom, overruledKg } = handoverAfterTyping(points, useToday.getState());
  changeProgress(() => ({ scaleFrom, overruledKg }));
}
