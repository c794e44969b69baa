import { WEIGHT_RANGE_KG } from '../progress/index.ts';
import { pressureColumns } from './blood-pressure.ts';
import { Unreadable } from './limits.ts';
import { quoted, type Column, type Option } from './model.ts';
import type { Decide } from './settings.ts';
import { holdsWeight, type Table } from './table.ts';
import * as titles from './titles.ts';
import { readClock, readDate } from './written-date.ts';
import { kilosOf, readWeight, unitIn, unitNamed, wordsOf } from './written-weight.ts';

/** Positions in a row. One that the file lacks is -1. */
export interface Columns extends Record<'date' | 'time' | 'weight' | 'unit' | 'waist', number> {
  /** The rest, any of which may tell people apart. */
  others: { index: number; title: string }[];
}

const NO_DATES =
  'No encontramos una columna de fechas con día, mes y año, como 14/03/2026 o 2026-03-14.';
const noYear = (cell: string): string =>
  `Las fechas no llevan año, como ${quoted(cell)}. Añádeselo o, si vienen de Excel, importa el libro .xlsx, que sí lo guarda.`;
const LIFTS = 'Es un registro de entrenamiento: sus pesos son los levantados, no el tuyo.';
const PRESSURE = 'Parece un registro de tensión arterial: no tiene ninguna columna con pesos.';
const NO_WEIGHTS = 'No encontramos una columna con pesos junto a las fechas.';

/** Whether something holds for at least a third of the cells that have a figure in them. */
function mostly({ cells }: Column, holds: (cell: string) => unknown): boolean {
  const count = cells.filter(holds).length;
  return count > 0 && count >= cells.filter((cell) => /[1-9]/.test(cell)).length / 3;
}

/** The first of these tests that any column passes keeps the columns that pass it. */
function bestOf(columns: Column[], ...tests: ((column: Column) => unknown)[]): Column[] {
  return tests.map((test) => columns.filter(test)).find(({ length }) => length > 0) ?? columns;
}

function optionOf({ index, title, cells }: Column): Option {
  const example = cells.find(Boolean) ?? '';
  const label = title || `Columna ${index + 1} (${example})`;
  return { value: String(index + 1), label: label.slice(0, 60) };
}

/** Whether two columns give different answers on some row, or fill different rows. */
function disagree(
  columns: Column[],
  differ: (a: Column, b: Column, row: number) => boolean,
): boolean {
  const [first, ...others] = columns;
  return others.some((other) => first?.cells.some((_, row) => differ(first, other, row)));
}

function whyNoDates(columns: Column[]): string {
  const yearless = columns
    .flatMap(({ cells }) => cells)
    .find((cell) => !readWeight(cell) && readDate(`${cell}/2000`));
  return yearless ? noYear(yearless) : NO_DATES;
}

function dateColumn(columns: Column[], decide: Decide): number {
  const isWritten = (cell: string): unknown =>
    !/^[\d.,]+$/.test(cell.replace(/\.\d+\./, '/')) && readDate(cell);
  const dated = columns.filter(
    (column) =>
      mostly(column, (cell) => readDate(cell) ?? readClock(cell)) &&
      column.cells.some((cell) => readDate(cell)),
  );
  const likely = bestOf(
    bestOf(dated, ({ title }) => !titles.namesOtherDate(title)),
    ({ title }) => titles.namesDate(title),
    ({ cells }) => cells.some(isWritten),
  );
  const [first] = likely;
  if (!first) throw new Unreadable(whyNoDates(columns));
  const dayAt = ({ cells }: Column, row: number): string =>
    String(readDate(cells[row] ?? '')?.numbers.toSorted());
  const unsure = disagree(likely, (a, b, row) => dayAt(a, row) !== dayAt(b, row));
  const doubt = unsure && 'Hay varias columnas con fechas. ¿Cuál es la del pesaje?';
  return Number(decide('date-column', dated.map(optionOf), String(first.index + 1), doubt)) - 1;
}

/** The columns whose titles say that they hold the weight: the plainest titles, if some are plainer. */
function titledAsWeight(columns: Column[]): Column[] {
  const isPoundsOfStones = ({ index, title }: Column): boolean =>
    unitIn(title) === 'lb' &&
    columns.some((other) => other.index === index - 1 && unitIn(other.title) === 'st');
  const named = columns.filter(
    (column) => titles.weightRank(column.title) && !isPoundsOfStones(column),
  );
  if (named.length > 0) return bestOf(named, ({ title }) => titles.weightRank(title) === 2);
  // An average by itself may be of a week. Beside a minimum or a maximum, it is the day's.
  const summaries = columns.filter(({ title }) => titles.namesWeightSummary(title));
  return summaries.length > 1 ? summaries : [];
}

function weightColumn(columns: Column[], hasHeader: boolean, decide: Decide): number {
  const pressure = pressureColumns(columns);
  const numeric = columns
    .filter((column) => !pressure.includes(column) && !titles.namesOtherMeasure(column.title))
    .filter(({ cells }) => cells.some((cell) => readWeight(cell)));
  const named = titledAsWeight(numeric);
  // Any small number could be stones, so they come last.
  const isLarge = (cell: string): boolean => (readWeight(cell)?.amount ?? 0) >= WEIGHT_RANGE_KG.min;
  const mayWeigh = (column: Column): boolean =>
    named.length > 0 || (hasHeader && !column.cells.some(isLarge))
      ? titles.namesWeight(column.title) || column.cells.some((cell) => readWeight(cell)?.unit)
      : mostly(column, holdsWeight) && !titles.namesPerson(column.title);
  const offered = numeric.filter((column) => named.includes(column) || mayWeigh(column));
  const unnamed = bestOf(
    offered,
    ({ title, cells }) => !titles.namesDecoy(title) && cells.some((cell) => readWeight(cell)?.unit),
    ({ title, cells }) => !titles.namesDecoy(title) && cells.some(isLarge),
  );
  const likely = named.length > 0 ? named : unnamed;
  const [first] = bestOf(likely, ({ title }) => unitIn(title) === 'kg');
  if (!first) throw new Unreadable(pressure.length > 0 ? PRESSURE : NO_WEIGHTS);
  const kilosAt = ({ title, cells }: Column, row: number): number => {
    const weight = readWeight(cells[row] ?? '');
    return weight ? kilosOf(weight, unitIn(title) ?? 'kg') : 0;
  };
  const several = disagree(
    likely,
    (a, b, row) => Math.abs(kilosAt(a, row) - kilosAt(b, row)) > 0.1,
  );
  const evident =
    named.length > 0 ||
    !hasHeader ||
    (titles.namesValue(first.title) && columns.some(({ title }) => titles.namesUnit(title))) ||
    (!titles.namesDecoy(first.title) && first.cells.some((cell) => readWeight(cell)?.unit));
  const doubt = (several || !evident) && '¿En qué columna está tu peso?';
  return Number(decide('column', offered.map(optionOf), String(first.index + 1), doubt)) - 1;
}

/** "kg", but not "Ana G." or "dos kilos menos". */
const isOnlyUnit = (cell: string): unknown => unitIn(cell) && wordsOf(cell).every(unitNamed);

export function decideColumns({ header, sample }: Table, decide: Decide): Columns {
  if (
    header.some(titles.namesRepetitions) &&
    !header.some((title) => /body|corporal/i.test(title))
  ) {
    throw new Unreadable(LIFTS);
  }
  const width = Math.max(header.length, ...sample.map(({ length }) => length));
  const all = Array.from({ length: width }, (_, index) => ({
    index,
    title: header[index] ?? '',
    cells: sample.map((cells) => cells[index] ?? ''),
  }));
  const date = dateColumn(all, decide);
  const undated = all.filter(({ index }) => index !== date);
  const weight = weightColumn(undated, header.length > 0, decide);
  const rest = undated.filter(({ index }) => index !== weight);
  const isTime = (column: Column): boolean =>
    (header.length === 0 ? column.cells.join().includes(':') : titles.namesTime(column.title)) &&
    mostly(column, readClock);
  const isUnit = ({ index, title, cells }: Column): boolean =>
    // A column of "mg/dL" counts too, so that its figures are not taken for kilos.
    titles.namesUnit(title)
      ? cells.some((cell) => /\p{L}/u.test(cell))
      : title === '' && index === weight + 1 && cells.some(isOnlyUnit);
  const time = rest.find(isTime)?.index ?? -1;
  const units = bestOf(rest.filter(isUnit), ({ cells }) => cells.some(unitIn));
  const unit = units[0]?.index ?? -1;
  return {
    date,
    weight,
    time,
    unit,
    waist: rest.find(({ title }) => titles.namesWaist(title))?.index ?? -1,
    others: rest.filter(({ index }) => index !== time && index !== unit),
  };
}
