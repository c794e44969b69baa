import { daysBetween, type CalendarDate } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';
import { clamp } from './arithmetic.ts';
import { carried, corrected, interrupted, lineFrom, type Line } from './slope-filter.ts';

/** What the trend knows after a reading. */
export interface Track {
  line: Line;
  trendKg: number;
  /** The day of the last reading that counted. */
  date: CalendarDate;
  /** One standard deviation of this person's readings about their trend. */
  noiseKg: number;
  /** The latest readings that were all surprising: how many above the trend or, negative, below. */
  run: number;
  /** From 0 to 1, how long a gap came before this reading, or before its run. */
  absence: number;
  /** The latest readings that were all set aside, and agree with each other. */
  strays: Reading[];
}

const NOISE = { firstKg: 0.5, leastKg: 0.3, learntEachReading: 0.05 };
const DEVIATIONS = { ordinary: 2, surprising: 2.5 };
/** So many strays are a new scale or a new body, and no slip. */
const STRAYS_TO_RESTART = 3;
/** Missing so many days is half an absence. */
const HALF_ABSENCE_DAYS = 3;
/** After a full absence, the trend goes at least this share of the way to the reading. */
const LEAST_PULL = 0.3;

/** How far a real weight can move, as a share of it: overnight, and with each week. */
export const REACH = { overnight: 0.03, weekly: 0.01 };

export function reachKg(kg: number, days = 0): number {
  return kg * (REACH.overnight + (REACH.weekly * days) / 7);
}

export function trackFrom({ date, kg }: Reading, noiseKg = NOISE.firstKg): Track {
  return { line: lineFrom(kg), trendKg: kg, date, noiseKg, run: 0, absence: 1, strays: [] };
}

function setAside(track: Track, reading: Reading): Track {
  const last = track.strays.at(-1);
  const agrees =
    last &&
    Math.abs(reading.kg - last.kg) <= reachKg(last.kg, daysBetween(last.date, reading.date));
  const strays = agrees ? [...track.strays, reading] : [reading];
  return strays.length < STRAYS_TO_RESTART
    ? { ...track, strays }
    : trackFrom(reading, track.noiseKg);
}

/** A surprise is barely believed the first day, in part the next two, and then in full. */
function trustIn(timesTheUsual: number, run: number): number {
  if (run === 1) return timesTheUsual ** -2;
  return run === 2 || run === 3 ? 1 / timesTheUsual : 1;
}

function noiseAfter(noiseKg: number, offKg: number): number {
  const { leastKg, learntEachReading: share } = NOISE;
  return Math.max(leastKg, Math.sqrt((1 - share) * noiseKg ** 2 + share * offKg ** 2));
}

function absenceOf(days: number): number {
  return 1 - 0.5 ** (((days - 1) / HALF_ABSENCE_DAYS) ** 2);
}

export function follow(track: Track, reading: Reading): Track {
  const { date, kg } = reading;
  const { ordinary, surprising } = DEVIATIONS;
  const lastKg = track.trendKg;
  const days = daysBetween(track.date, date);
  const expected = carried(track.line, days);
  const [offKg, side] = [Math.abs(kg - expected.kg), Math.sign(kg - expected.kg)];
  const deviations = offKg / (track.noiseKg * Math.sqrt(expected.levelVariance + 1));
  const run = deviations <= surprising ? 0 : side + (Math.sign(track.run) === side ? track.run : 0);
  const noiseKg = noiseAfter(track.noiseKg, track.noiseKg * Math.min(deviations, surprising));
  const absence = Math.max(absenceOf(days), Math.abs(run) > 1 ? track.absence : 0);

  // Between daily readings a surprise is water or a slip. After a gap, the line may have ended.
  const surprise = clamp((deviations - ordinary) / (surprising - ordinary), { min: 0, max: 1 });
  const doubted = interrupted(track.line, side, absence * surprise);
  const furthestKg = reachKg(lastKg, days) * (Math.abs(run) > 1 ? 2 : 1);
  if (run !== 0 && Math.min(offKg, Math.abs(kg - lastKg)) > furthestKg)
    return setAside({ ...track, line: doubted, noiseKg, run, absence }, reading);

  const trust = absence + (1 - absence) * trustIn(deviations / surprising, Math.abs(run));
  const line = corrected(carried(doubted, days), kg, trust);
  // The slope never outvotes the scale: the trend moves towards the reading, and not past it.
  const nearestKg = lastKg + LEAST_PULL * absence * (kg - lastKg);
  const trendKg = clamp(line.kg, { min: Math.min(nearestKg, kg), max: Math.max(nearestKg, kg) });
  return { line, trendKg, date, noiseKg, run, absence, strays: [] };
}
