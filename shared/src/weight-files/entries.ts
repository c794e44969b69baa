import { isWithin, WAIST_RANGE_CM } from '../progress/index.ts';
import { fold, parseDecimal, roundTo } from '../text/index.ts';
import { isHeading } from './captions.ts';
import type { Columns } from './columns.ts';
import { quoted, type Row, type SkippedRow } from './model.ts';
import type { Table } from './table.ts';
import { readClock, readDate, type WrittenDate } from './written-date.ts';
import { readWeight, unitIn, wordsOf, type WrittenWeight } from './written-weight.ts';

/** A row that has a date and a weight, both still as they were written. */
export interface Entry {
  row: number;
  cells: Row;
  when: WrittenDate;
  weight: WrittenWeight;
  waistCm: number | undefined;
}

const INCH_CM = 2.54;
const isFigure = (cell = ''): boolean => /^\d+$/.test(cell);
const isBlank = (cell: string): boolean => /^([^\p{L}\p{Nd}]*|null|n\/a|nan)$/iu.test(cell);
const isDecimals = (cell = ''): boolean => /^\d{1,3}( ?[a-z]+)?$/i.test(cell);

/**
 * In `02/03/2026,80,4` the comma has cut the weight in two. Gives the row with its weight whole,
 * or nothing when the cut might be elsewhere.
 */
function mended(cells: Row, { header, splitAtCommas }: Table, at: number): Row | undefined {
  const isCut = isFigure(cells[at]) && isDecimals(cells[at + 1]);
  // A row that leaves out its note has no cell too many, but a note is never a bare digit.
  const beforeNotes =
    isCut && /^(notas?|notes?|coment|comment|observ)/.test(fold(header[at + 1] ?? ''));
  const surplus = cells.length - (header.length || at + 1) + Number(beforeNotes);
  if (!splitAtCommas || surplus <= 0) return cells;
  if (header.length > 0 && cells.slice(0, at).some(isFigure) && isFigure(cells[at])) {
    return undefined;
  }
  if (!isCut) return cells;
  // With no header to count columns by, "80,25" may as well be a weight and a BMI.
  const isSure =
    header.length > 0 ? !isFigure(cells[at + 2]) : /^\d(\D|$)/.test(cells[at + 1] ?? '');
  return isSure ? cells.toSpliced(at, 2, cells.slice(at, at + 2).join(',')) : undefined;
}

function waistIn(cell = '', title = ''): number | undefined {
  const inInches = wordsOf(`${title} ${cell}`).some((word) =>
    /^(in|inch|inches|pulgadas)$/.test(word),
  );
  const figure = parseDecimal(cell.replace(/ ?[a-z]{2,8}$/i, '')) ?? 0;
  const cm = roundTo(inInches && !/cm/i.test(title) ? figure * INCH_CM : figure, 1);
  return isWithin(cm, WAIST_RANGE_CM) ? cm : undefined;
}

function weightText(cells: Row, { header }: Table, { weight, unit }: Columns): string {
  const text = cells[weight] ?? '';
  const next = cells[weight + 1] ?? '';
  const inTwoColumns =
    unitIn(header[weight] ?? '') === 'st' && unitIn(header[weight + 1] ?? '') === 'lb';
  if (inTwoColumns && (parseDecimal(next) ?? Infinity) < 14) return `${text} st ${next}`;
  return /[a-z]/i.test(text) || isBlank(text) ? text : `${text} ${cells[unit] ?? ''}`.trim();
}

export function entriesOf(table: Table, columns: Columns, skipped: SkippedRow[]): Entry[] {
  const { header, body } = table;
  const inUtc = [columns.date, columns.time].some((at) =>
    /\b(utc|gmt)\b(?! ?[+-])/i.test(header[at]?.replaceAll('_', ' ') ?? ''),
  );
  const entries: Entry[] = [];
  // Garmin gives a day its own row, and under it a row for each time.
  let dayAbove: WrittenDate | undefined;

  for (const { row, cells: raw } of body) {
    const skip = (reason: string): number => skipped.push({ row, reason });
    const cells = mended(raw, table, columns.weight);
    if (!cells) {
      skip('No sabemos si sus comas separan columnas o decimales.');
      continue;
    }
    const dateText = cells[columns.date] ?? '';
    const onlyTime = readClock(dateText);
    const day = onlyTime ? dayAbove : readDate(dateText);
    if (!onlyTime) dayAbove = day;
    if (isHeading(cells)) continue;
    const text = weightText(cells, table, columns);
    const weight = readWeight(text);
    // A day on which nobody stepped on the scale is no fault of the file's.
    if (isBlank(text) && (day ?? isBlank(dateText))) continue;
    if (!day) {
      skip(dateText ? `No entendemos la fecha ${quoted(dateText)}.` : 'No tiene fecha.');
    } else if (!weight) {
      skip(`No entendemos el peso ${quoted(text)}.`);
    } else {
      const read = onlyTime ?? readClock(cells[columns.time] ?? '') ?? day.clock;
      const clock = read && inUtc ? { ...read, offsetMinutes: read.offsetMinutes ?? 0 } : read;
      const waistCm =
        columns.waist < 0 ? undefined : waistIn(cells[columns.waist], header[columns.waist]);
      entries.push({ row, cells, when: { ...day, clock }, weight, waistCm });
    }
  }
  return entries;
}
