import type { CalendarDate } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';
import { follow, reachKg, trackFrom, type Track } from './track.ts';

export interface TrendPoint extends Reading {
  trendKg: number;
  kgPerWeek: number;
  /** One standard deviation of `kgPerWeek`. */
  rateDeviationKg: number;
  /** Too far from the trend to count. After a gap, it may take the next readings to show it. */
  outlier: boolean;
}

interface Step {
  reading: Reading;
  track: Track;
  /** The trend rests on little more than this reading, as after a gap. */
  unconfirmed: boolean;
  /** The days whose readings were believed at first, and have turned out to be slips. */
  slips: readonly CalendarDate[];
}

/** How many times nearer the old trend a reading must be, to vote against a pair. */
const PAIR_ODDS = 3;

function stepAfter(step: Step | undefined, reading: Reading): Step {
  const track = step ? follow(step.track, reading) : trackFrom(reading);
  return { reading, track, unconfirmed: track.absence > 0, slips: step?.slips ?? [] };
}

/**
 * The first reading after a gap is believed on its word alone, so the next ones can outvote it: one
 * that sides with the trend from before the gap, or two that side with each other.
 * Gives how many readings ago the loser was.
 */
function outvotedAgo(steps: readonly Step[], { reading, track }: Step): 1 | 2 | undefined {
  const [earlier, last] = [steps.at(-2), steps.at(-1)];
  if (!earlier || !last) return undefined;
  const sidesWith = (kg: number, againstKg: number): boolean =>
    Math.abs(reading.kg - kg) < Math.abs(reading.kg - againstKg);
  const isDisputed = last.track.run !== 0 || track.run !== 0;
  if (last.unconfirmed && isDisputed && sidesWith(earlier.track.trendKg, last.reading.kg)) return 1;
  const isSeconded = last.track.run !== 0 && sidesWith(last.reading.kg, earlier.reading.kg);
  return earlier.unconfirmed && Math.abs(earlier.track.run) < 2 && isSeconded ? 2 : undefined;
}

/** Two readings after a gap take three to outvote, all much nearer the trend from before it. */
function isPairOutvoted(steps: readonly Step[], reading: Reading): boolean {
  const [before, first, second, ...voters] = steps.slice(-5);
  if (!before || !first?.unconfirmed || !second || voters.length < 2) return false;
  const { trendKg, noiseKg } = before.track;
  return [...voters.map((step) => step.reading), reading].every(({ kg }) => {
    const doubtKg = Math.max(Math.abs(kg - trendKg), noiseKg);
    return [first, second].every((loser) => Math.abs(kg - loser.reading.kg) > PAIR_ODDS * doubtKg);
  });
}

/** The step at a reading, had `count` readings, from so many `ago`, never been taken. */
function stepWithout(steps: readonly Step[], reading: Reading, ago: number, count: number): Step {
  const before = steps.at(-ago - 1);
  const since = steps.slice(-ago).map((step) => step.reading);
  const step = stepAfter(since.slice(count).reduce(stepAfter, before), reading);
  const isSlip = ({ kg }: Reading): boolean =>
    [before ?? step, step].every(
      ({ track }) => Math.abs(kg - track.trendKg) > reachKg(track.trendKg),
    );
  const slips = since.slice(0, count).filter(isSlip);
  return { ...step, slips: [...step.slips, ...slips.map(({ date }) => date)] };
}

function nextStep(steps: readonly Step[], reading: Reading): Step {
  if (isPairOutvoted(steps, reading)) return stepWithout(steps, reading, 4, 2);
  const plain = stepAfter(steps.at(-1), reading);
  const ago = outvotedAgo(steps, plain);
  return ago ? { ...stepWithout(steps, reading, ago, 1), unconfirmed: true } : plain;
}

/** The trend at each reading, oldest first, from that reading and earlier ones only. */
export function trendOf(readings: readonly Reading[]): TrendPoint[] {
  const steps: Step[] = [];
  for (const reading of readings) steps.push(nextStep(steps, reading));
  const slips = new Set(steps.at(-1)?.slips);
  return steps.map(({ reading, track: { line, trendKg, noiseKg, strays } }) => ({
    ...reading,
    trendKg,
    kgPerWeek: 7 * line.kgPerDay,
    rateDeviationKg: 7 * noiseKg * Math.sqrt(line.slopeVariance),
    outlier: strays.length > 0 || slips.has(reading.date),
  }));
}
