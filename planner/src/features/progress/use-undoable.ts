import { addDays } from '@mesura/shared/calendar';
import type { Reading } from '@mesura/shared/contracts';
import { lastImport } from '@mesura/shared/progress';
import { useToday } from '../../stores/today.ts';

const OFFERED_DAYS = 30;

/** Of these readings, those of the latest import that can still be undone. */
export function useUndoable(readings: readonly Reading[]): Reading[] {
  return lastImport(readings, Date.parse(addDays(useToday(), -OFFERED_DAYS)));
}
