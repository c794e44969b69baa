import type { CalendarDate } from '@mesura/shared/calendar';
import { answersSchema, type WeightGoal } from '@mesura/shared/contracts';
import { goalRefusal, newGoal } from '@mesura/shared/progress';
import { formatNumber, parseDecimal, roundTo } from '@mesura/shared/text';
import type { Draft } from './draft.ts';

/** The target weight as typed on a first visit. Left blank, there is none. */
export function readTarget(
  typed: string,
  { body, safety }: Draft,
  today: CalendarDate,
): { goal?: WeightGoal; error?: string } {
  const dieter = answersSchema.safeParse({ profile: body, safety }).data;
  if (!dieter || body.goal === 'maintain' || typed.trim() === '') return {};
  const figure = parseDecimal(typed.replace(/(kg|kilos)\.?\s*$/i, ''));
  if (!figure) return { error: 'Escribe un peso en kilos, como 68,5, o déjalo en blanco.' };
  const [weightKg, nowKg] = [roundTo(figure, 1), dieter.profile.weight];
  const error = goalRefusal(weightKg, dieter);
  if (error) return { error };
  const goal = newGoal(
    weightKg,
    { ...dieter, progress: {} },
    { ...dieter, goal: undefined },
    today,
  );
  if (goal.direction === body.goal) return { goal };
  const side = body.goal === 'lose' ? 'menor' : 'mayor';
  return {
    error: `Para tu objetivo, escribe un peso ${side} que tus ${formatNumber(nowKg, 1)} kg.`,
  };
}
