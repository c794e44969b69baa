import type { Profile, ProgressState } from '@mesura/shared/contracts';
import type { Facts } from '@mesura/shared/progress';
import { changed, refOf, user, type User, type UserData } from '@mesura/shared/stored';
import { replica } from './replica.ts';
import { change, commit } from './sending.ts';

/** Nothing until the form has been sent, and with it the consent to keep health data. */
export function factsOf({ healthConsent, answers, progress }: UserData): Facts | undefined {
  if (!healthConsent || !answers) return undefined;
  return { profile: answers.profile, safety: answers.safety, progress };
}

/** Saves only what differs from `before`, so that it undoes nothing changed since. */
export function saveFacts(before: Facts, changes: Partial<Facts>): boolean {
  const stored = ({ profile, progress }: Facts): User => ({ ...user.empty, profile, progress });
  const ref = refOf(user, replica().home);
  return commit([changed(ref, stored(before), stored({ ...before, ...changes }))]);
}

/** Energy that was set by hand was for the goal before, and would defeat the new one. */
export function withGoal(profile: Profile, goal: Profile['goal']): Profile {
  return goal === profile.goal ? profile : { ...profile, goal, energyKcal: undefined };
}

export function changeProgress(to: (now: ProgressState) => Partial<ProgressState>): boolean {
  return change(user, '', (now) => ({
    ...now,
    progress: { ...now.progress, ...to(now.progress) },
  }));
}
