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

function nextStep(steps: readonly Step[], reading: Reading): Step {
  const plain = stepAfter(steps.at(-1), reading);
  const ago = outvotedAgo(steps, plain);
  if (!ago) return plain;
  const before = steps.at(-ago - 1);
  const [loser = reading, ...voters] = steps.slice(-ago).map((step) => step.reading);
  const step = stepAfter(voters.reduce(stepAfter, before), reading);
  const isSlip = [before ?? step, step].every(
    ({ track }) => Math.abs(loser.kg - track.trendKg) > reachKg(track.trendKg),
  );
  return { ...step, unconfirmed: true, slips: isSlip ? [...step.slips, loser.date] : step.slips };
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
