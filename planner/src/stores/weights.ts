import { addDays, type CalendarDate } from '@mesura/shared/calendar';
import type { ProgressState, Reading, Weighings } from '@mesura/shared/contracts';
import { groupBy } from '@mesura/shared/lists';
import { evidenceFrom, readingsIn, trendOf, type TrendPoint } from '@mesura/shared/progress';
import { decadeOf, user, weighings } from '@mesura/shared/stored';
import { useCallback } from 'react';
import { changesTo, commit } from './sending.ts';
import { useStored, type Reader, type Watched } from './stored.ts';

export interface Weights {
  /** Oldest first. */
  points: TrendPoint[];
  /** Some decade could not be read, and is missing from `points`. */
  damaged: boolean;
}

/** The readings with their trend: all of them, or those from the year of `since` on. */
export function weights({ get, tryGet }: Reader, since: CalendarDate = '0000'): Weights {
  const decades = get(user)
    .weighedIn.filter((decade) => decade >= decadeOf(since))
    .map((decade) => tryGet(weighings, decade));
  const readings = readingsIn(decades.flatMap((decade) => decade ?? []));
  return {
    points: trendOf(readings.filter(({ date }) => date >= since.slice(0, 4))),
    damaged: decades.includes(undefined),
  };
}

/** Long enough for the trend to forget where it began. */
const WARM_UP_DAYS = 120;

/** What the check-ins and the goal rest on. */
export function weightsNeededFrom(progress: ProgressState, today: CalendarDate): CalendarDate {
  const [evidence, setOn] = [evidenceFrom(progress, today), progress.goal?.setOn ?? today];
  return addDays(setOn < evidence ? setOn : evidence, -WARM_UP_DAYS);
}

export function useWeights(since?: CalendarDate): Watched<Weights> {
  return useStored(useCallback((read: Reader) => weights(read, since), [since]));
}

type ByDate = Weighings['readings'];

function changeDecades<Item extends { date: CalendarDate }>(
  items: readonly Item[],
  to: (now: ByDate, those: Item[]) => ByDate,
): boolean {
  const decades = [...groupBy(items, ({ date }) => decadeOf(date))];
  const listing = changesTo(user, '', (now) => ({
    ...now,
    weighedIn: [...new Set([...now.weighedIn, ...decades.map(([decade]) => decade)])],
  }));
  return commit([
    ...(listing.changes.length > 0 ? [listing] : []),
    ...decades.map(([decade, those]) =>
      changesTo(weighings, decade, (now) => ({ ...now, readings: to(now.readings, those) })),
    ),
  ]);
}

export function saveReadings(readings: readonly Reading[]): boolean {
  return changeDecades(readings, (now, those) => ({
    ...now,
    ...Object.fromEntries(
      those.map(({ date, kg, waistCm, importedAtMs }) => [date, { kg, waistCm, importedAtMs }]),
    ),
  }));
}

export function removeReadings(readings: readonly Pick<Reading, 'date'>[]): boolean {
  return changeDecades(readings, (now, those) => {
    const dates = new Set(those.map(({ date }) => date));
    return Object.fromEntries(Object.entries(now).filter(([date]) => !dates.has(date)));
  });
}
