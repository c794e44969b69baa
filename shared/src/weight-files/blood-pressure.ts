// A log of blood pressure looks like one of weights: 128 could be pounds, and 82 kilos.
import { parseDecimal } from '../text/index.ts';
import type { Column } from './model.ts';
import { namesHighPressure, namesLowPressure, namesWeight } from './titles.ts';

/** The high figure is at least this many times the low one, as a day's weights never are. */
const LEAST_RATIO = 1.15;
/** No weight moves by this much from one row to the next, time after time. */
const LEAST_SWING = 3;

const figuresOf = ({ cells }: Column): number[] =>
  cells.flatMap((cell) => parseDecimal(cell) ?? []).filter(Boolean);

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

const isAbove = (high: Column, low: Column): boolean =>
  median(figuresOf(high)) >= LEAST_RATIO * median(figuresOf(low));

/** "Alta" and "Baja", or "SYS" and "DIA": titles that mean pressure only side by side. */
function titledPairs(columns: Column[]): Column[] {
  return columns.flatMap((high, at) => {
    if (!namesHighPressure(high.title) || namesWeight(high.title)) return [];
    const low = [columns[at + 1], columns[at - 1]].find(
      (one) => one && namesLowPressure(one.title) && isAbove(high, one),
    );
    return low ? [high, low] : [];
  });
}

/** High, low and perhaps the pulse, in whole figures that swing as no weight does. */
function untitled(columns: Column[]): Column[] {
  const numeric = columns.filter((column) => !column.title && figuresOf(column).length > 0);
  const [high, low] = numeric;
  if (!high || !low || numeric.length > 3) return [];
  const highs = figuresOf(high);
  const swings = highs.slice(1).map((figure, at) => Math.abs(figure - (highs[at] ?? figure)));
  const isPressure =
    numeric.flatMap(figuresOf).every((figure) => Number.isInteger(figure) && figure >= 40) &&
    median(highs) >= 100 &&
    median(swings) >= LEAST_SWING &&
    isAbove(high, low);
  return isPressure ? numeric : [];
}

const isWrittenWhole = ({ cells }: Column): boolean =>
  cells.filter((cell) => /^(9\d|[12]\d\d) ?[/-] ?\d{2,3}\b/.test(cell)).length > cells.length / 2;

export function pressureColumns(columns: Column[]): Column[] {
  return [...titledPairs(columns), ...untitled(columns), ...columns.filter(isWrittenWhole)];
}
