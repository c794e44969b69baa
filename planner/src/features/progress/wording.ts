import { formatDate, type CalendarDate } from '@mesura/shared/calendar';
import type { Profile, WeightGoal } from '@mesura/shared/contracts';
import { risksOf } from '@mesura/shared/nutrition';
import type { Dieter } from '@mesura/shared/progress';
import { formatNumber, roundTo } from '@mesura/shared/text';

/** Always with its decimal, so that a column of weights lines up. */
export function figure(value: number): string {
  const text = formatNumber(value, 1);
  return text.includes(',') ? text : `${text},0`;
}

export const kilos = (kg: number): string => `${figure(kg)} kg`;

export const signedKilos = (kg: number): string => `${roundTo(kg, 1) > 0 ? '+' : ''}${kilos(kg)}`;

export const kcal = (value: number): string => `${formatNumber(value)} kcal`;

export const weighIns = (count: number): string =>
  `${formatNumber(count)} ${count === 1 ? 'pesaje' : 'pesajes'}`;

/** "14 de marzo", with the year when it is not this one. */
export function dayName(
  date: CalendarDate,
  today: CalendarDate,
  month: 'long' | 'short' = 'long',
): string {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return formatDate(date, { day: 'numeric', month, year });
}

export const ARRIVAL_QUESTION =
  '¿Pasamos a mantenimiento? Hasta que lo decidas, tus planes siguen como estaban.';

export function goalAgainstWeight({ direction, weightKg }: WeightGoal, nowKg: number): string {
  const move = direction === 'lose' ? 'bajar' : 'subir';
  return `Querías ${move} hasta ${kilos(weightKg)}, pero ahora partes de ${kilos(nowKg)}.`;
}

const AIMS: Record<Profile['goal'], string> = {
  lose: 'perder peso',
  maintain: 'mantener tu peso',
  gain: 'ganar peso',
};

/** What someone's plans are really for. */
export function aimOf({ profile, safety }: Dieter): string {
  const isHeld = profile.goal === 'lose' && risksOf(profile, safety).length > 0;
  return AIMS[isHeld ? 'maintain' : profile.goal];
}
