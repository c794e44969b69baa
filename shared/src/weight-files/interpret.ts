import { formatDate } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';
import { FIRST_DATE, isWithin, WEIGHT_RANGE_KG } from '../progress/index.ts';
import { formatNumber } from '../text/index.ts';
import { ownersOf } from './captions.ts';
import { decideColumns, type Columns } from './columns.ts';
import { dateOf, decideDateOrder } from './date-order.ts';
import { entriesOf } from './entries.ts';
import { MAX_ROWS, TOO_LONG, Unreadable } from './limits.ts';
import {
  quoted,
  type Context,
  type Setting,
  type Sheet,
  type SkippedRow,
  type WeightFile,
} from './model.ts';
import { decidePerson, type WeighIn } from './people.ts';
import { decider, type Decide } from './settings.ts';
import { holdsReading, tableOf, weightsIn, type Table } from './table.ts';
import { weightRank } from './titles.ts';
import { decideUnit } from './unit.ts';
import { wallTimeIn } from './wall-time.ts';
import { readDate } from './written-date.ts';
import { kilosOf } from './written-weight.ts';

const SIDEWAYS =
  'Las fechas están en una fila, y las necesitamos en una columna. En Excel, copia la tabla y pégala con «Transponer».';

function decideTable(sheets: Sheet[], decide: Decide): Table {
  const tables = sheets.map(tableOf).filter(({ body }) => body.length > 0);
  const dated = tables.filter(({ sample }) => sample.some(holdsReading));
  const named = dated.filter(({ header }) => header.some(weightRank));
  const likely = named.length > 0 ? named : dated;
  const first = likely[0] ?? tables[0];
  if (!first) throw new Unreadable('El archivo no tiene ninguna fila con datos.');
  if (dated.length <= 1) return first;
  const options = dated.map(({ name }) => ({ value: name, label: name }));
  const doubt = likely.length > 1 && 'El libro tiene varias hojas con pesos. ¿Cuál importamos?';
  const chosen = decide('sheet', options, first.name, doubt);
  return dated.find(({ name }) => name === chosen) ?? first;
}

/** Dates along a row, and none down a column. */
function runsSideways({ header, sample }: Table): boolean {
  const [dated, ...others] = [header, ...sample].filter((cells) =>
    cells.some((cell) => readDate(cell)),
  );
  if (!dated || others.length > 0) return false;
  return dated.filter((cell) => readDate(cell)).length > 2 && !holdsReading(dated);
}

function weighInsOf(
  table: Table,
  columns: Columns,
  context: Context,
  decide: Decide,
  skipped: SkippedRow[],
): WeighIn[] {
  const entries = entriesOf(table, columns, skipped);
  const order = decideDateOrder(
    entries.map(({ when }) => when),
    decide,
  );
  const unit = decideUnit(
    entries.map(({ weight }) => weight),
    table.preamble,
    table.header[columns.weight] ?? '',
    context.profileKg,
    decide,
  );
  const owners = ownersOf(table);
  const onTheWall = wallTimeIn(context.timeZone);

  return entries.flatMap(({ row, cells, when, weight, waistCm }) => {
    const skip = (reason: string): [] => {
      skipped.push({ row, reason });
      return [];
    };
    const written = dateOf(when, order);
    if (!written) return skip(`La fecha ${quoted(cells[columns.date] ?? '')} no existe.`);
    if (written < FIRST_DATE) return skip('La fecha es anterior a 1980.');
    const { date, seconds } = onTheWall(written, when.clock);
    if (date > context.today) {
      return skip(`El ${formatDate(written, { dateStyle: 'long' })} aún no ha llegado.`);
    }
    const kg = kilosOf(weight, unit);
    if (!isWithin(kg, WEIGHT_RANGE_KG)) {
      return skip(
        `${formatNumber(kg, 1)} kg no está entre ${WEIGHT_RANGE_KG.min} y ${WEIGHT_RANGE_KG.max} kg.`,
      );
    }
    return { row, date, seconds, kg, waistCm, cells, owner: owners.get(row) ?? '' };
  });
}

/** With no times to go by, a day's first row is its earliest, or its last if the file runs backwards. */
function inTimeOrder(weighIns: WeighIn[]): WeighIn[] {
  const direction = (weighIns[0]?.date ?? '') > (weighIns.at(-1)?.date ?? '') ? -1 : 1;
  const noon = 12 * 3600;
  return weighIns.toSorted(
    (a, b) =>
      Number(a.date > b.date) - Number(a.date < b.date) ||
      (a.seconds ?? noon) - (b.seconds ?? noon) ||
      direction * (a.row - b.row),
  );
}

/** Turns rows of text into one reading a day, and accounts for every row that it leaves out. */
export function interpret(sheets: Sheet[], context: Context): WeightFile {
  const settings: Setting[] = [];
  const decide = decider(context, settings);
  const chosen = decideTable(sheets, decide);
  if (chosen.body.length > MAX_ROWS) throw new Unreadable(TOO_LONG);
  if (runsSideways(chosen)) throw new Unreadable(SIDEWAYS);
  const table = weightsIn(chosen);
  const skipped = table.foreignRows.map((row) => ({
    row,
    reason: 'Es de otra tabla del archivo.',
  }));
  const columns = decideColumns(table, decide);
  const everyone = inTimeOrder(weighInsOf(table, columns, context, decide, skipped));
  const own = new Set(decidePerson(everyone, columns.others, context.profileKg, decide));

  const readings: Reading[] = [];
  for (const weighIn of everyone) {
    const { row, date, kg, waistCm } = weighIn;
    if (!own.has(weighIn)) skipped.push({ row, reason: 'No es uno de tus pesos.' });
    else if (readings.at(-1)?.date === date) {
      skipped.push({ row, reason: 'Ese día ya tiene un pesaje: guardamos el primero.' });
    } else readings.push({ date, kg, ...(waistCm && { waistCm }) });
  }
  return { status: 'read', readings, skipped: skipped.sort((a, b) => a.row - b.row), settings };
}
