// People who only weigh themselves: what a scale shows, with no model of the body behind it.
import { addDays } from '@mesura/shared/calendar';
import type { Reading } from '@mesura/shared/contracts';
import { roundTo } from '@mesura/shared/text';
import { chanceFrom, type Chance } from './chance.ts';

/** Kilos to add on each day, asked for in order. */
type Effect = (day: number) => number;
type MakeEffect = (chance: Chance) => Effect;
type Range = [min: number, max: number];

/** Noise of a size in `kg`, of which a share in `kept` is still there the next day. */
const lingering =
  (kg: Range, kept: Range): MakeEffect =>
  (chance) => {
    const [sizeKg, share] = [chance.between(...kg), chance.between(...kept)];
    let nowKg = chance.normal(0, sizeKg);
    return () => (nowKg = chance.normal(share * nowKg, sizeKg * Math.sqrt(1 - share ** 2)));
  };

const rhythm =
  (days: number, mostKg: number): MakeEffect =>
  (chance) => {
    const [sizeKg, phase] = [chance.between(0, mostKg), chance.between(0, days)];
    return (day) => sizeKg * Math.sin((2 * Math.PI * (day + phase)) / days);
  };

/** Up over the weekend, and down by Friday. */
const weekends: MakeEffect = (chance) => {
  const sizeKg = chance.between(0, 1);
  return (day) => sizeKg * ([1, 0.6, 0.3, 0.1, 0, 0.1, 0.6][day % 7] ?? 0);
};

/** Now and then a feast or a stomach bug, which fades. */
const upsets =
  (everyDays: number, kg: Range, kept: number): MakeEffect =>
  (chance) => {
    let nowKg = 0;
    return () =>
      (nowKg = nowKg * kept + (chance.happens(1 / everyDays) ? chance.between(...kg) : 0));
  };

/** Spells of slow loss or gain, and plateaus between them. */
const spells =
  (kgPerWeek: number, lastingDays: number): MakeEffect =>
  (chance) => {
    let [nowKg, paceKg] = [0, 0];
    return (day) => {
      if (day === 0 || chance.happens(1 / lastingDays))
        paceKg = chance.happens(0.4) ? 0 : chance.normal(0, kgPerWeek / 7);
      return (nowKg += paceKg);
    };
  };

/** Some days are weighed in the evening, dressed. */
const evenings: MakeEffect = (chance) => {
  const share = chance.between(0, 0.25);
  return () => (chance.happens(share) ? chance.between(0.5, 1.8) : 0);
};

const KINDS = {
  'A bit of everything': [
    lingering([0.25, 0.65], [0.2, 0.75]),
    lingering([0.05, 0.25], [0, 0]),
    lingering([0.1, 0.7], [0.96, 0.99]),
    rhythm(7, 0.35),
    spells(0.2, 40),
    upsets(60, [-1.5, 2.5], 0.6),
    upsets(200, [-10, 10], 0),
  ],
  'Weekends and feasts': [
    lingering([0.2, 0.5], [0.3, 0.6]),
    weekends,
    upsets(25, [0.8, 2.5], 0.75),
    spells(0.15, 60),
  ],
  'Monthly cycle': [lingering([0.25, 0.5], [0.2, 0.6]), rhythm(28, 0.7), spells(0.15, 60)],
  'Any hour, any scale': [
    lingering([0.4, 0.9], [0.1, 0.5]),
    evenings,
    upsets(120, [-1.5, 1.5], 1),
    upsets(100, [-6, 6], 0),
    spells(0.15, 60),
  ],
  'Diets and plateaus': [lingering([0.25, 0.6], [0.4, 0.8]), spells(0.45, 30)],
  'Never changes': [lingering([0.25, 0.6], [0.3, 0.7]), weekends],
} satisfies Record<string, MakeEffect[]>;

export type Kind = keyof typeof KINDS;
export const WEIGHER_KINDS = Object.keys(KINDS) as Kind[];

/** Two to twelve months, on half the days or more, with a week or three away now and then. */
export function weigher(kind: Kind, index: number): Reading[] {
  const chance = chanceFrom(100_000 * (WEIGHER_KINDS.indexOf(kind) + 1) + index);
  const effects = KINDS[kind].map((make) => make(chance));
  const [baseKg, days] = [chance.between(55, 115), chance.between(60, 365)];
  const weighs = chance.between(0.5, 1);
  const readings: Reading[] = [];
  let backOn = 0;
  for (let day = 0; day < days; day++) {
    const kg = roundTo(
      effects.reduce((total, effect) => total + effect(day), baseKg),
      1,
    );
    if (chance.happens(1 / 100)) backOn = day + chance.between(4, 21);
    if (day >= backOn && chance.happens(weighs))
      readings.push({ date: addDays('2026-01-05', day), kg });
  }
  return readings;
}
