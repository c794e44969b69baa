import { daysBetween } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';
import { groupBy } from '../lists/index.ts';
import { fold, formatNumber } from '../text/index.ts';
import type { Columns } from './columns.ts';
import type { Row } from './model.ts';
import { isKnownName, nameInCell } from './names.ts';
import type { Decide } from './settings.ts';
import { namesDecoy, namesHeight, namesOccasion, namesPerson, namesRowNumber } from './titles.ts';

/** One row, understood. */
export interface WeighIn extends Reading {
  row: number;
  seconds: number | undefined;
  cells: Row;
  /** The caption of its table, if that could be a name. */
  owner: string;
}

interface Group {
  label: string;
  weighIns: WeighIn[];
}

const EVERYONE = 'all';
const MOST_GROUPS = 20;
/** One body does not change by more than this share overnight, plus a little for each day. */
const JUMP = 0.08;
const JUMP_A_DAY = 0.003;
/** The least jump that makes two people of the values in a column whose title says nothing. */
const TAKING_TURNS_KG = 0.8;
const ONE_AFTER_ANOTHER_KG = 2;

const lastKg = ({ weighIns }: Group): number => weighIns.at(-1)?.kg ?? NaN;

function groupedBy(weighIns: WeighIn[], labelOf: (weighIn: WeighIn) => string): Group[] {
  const keyOf = (weighIn: WeighIn): string => fold(labelOf(weighIn)).replace(/\.$/, '');
  return [...groupBy(weighIns, keyOf).values()].map((those) => ({
    label: (those[0] && labelOf(those[0]).slice(0, 60)) || 'Sin indicar',
    weighIns: those,
  }));
}

/** Runs of weights that one body could have had. */
function tracksOf(weighIns: WeighIn[]): WeighIn[][] {
  const tracks: WeighIn[][] = [];
  for (const weighIn of weighIns) {
    const gap = (track: WeighIn[]): number =>
      Math.abs(Math.log(weighIn.kg / (track.at(-1)?.kg ?? 0)));
    const days = (track: WeighIn[]): number => daysBetween(track.at(-1)?.date ?? '', weighIn.date);
    const track =
      tracks.filter((one) => gap(one) <= JUMP).sort((a, b) => b.length - a.length)[0] ??
      tracks
        .filter((one) => gap(one) <= JUMP + JUMP_A_DAY * days(one))
        .sort((a, b) => gap(a) - gap(b))[0];
    if (track) track.push(weighIn);
    else tracks.push([weighIn]);
  }
  return tracks.sort((a, b) => b.length - a.length);
}

/** A slip on the keyboard is not a second person. */
function looksShared([main = [], second = []]: WeighIn[][]): boolean {
  const share = second.length / (main.length + second.length);
  const sameDay = (): boolean =>
    second.some(({ date }) => main.some((other) => other.date === date));
  return second.length >= 3 ? share >= 0.05 : share >= 0.2 && (second.length === 2 || sameDay());
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** Whether the weight jumps as the rows pass from one group to another, and not within a group. */
function areDifferentBodies(groups: Group[], weighIns: WeighIn[]): boolean {
  const groupOf = new Map(groups.flatMap((group) => group.weighIns.map((one) => [one, group])));
  const steps = (run: WeighIn[], counts: (a: WeighIn, b: WeighIn) => boolean): number[] =>
    run.flatMap((one, index) => {
      const last = run[index - 1];
      if (!last || !counts(last, one)) return [];
      return Math.abs(one.kg - last.kg) / Math.sqrt(1 + daysBetween(last.date, one.date) / 14);
    });
  const within = groups.flatMap((group) => steps(group.weighIns, () => true));
  const across = steps(weighIns, (a, b) => groupOf.get(a) !== groupOf.get(b));
  const leastKg = across.length > groups.length ? TAKING_TURNS_KG : ONE_AFTER_ANOTHER_KG;
  return within.length >= groups.length && mean(across) > Math.max(leastKg, 2 * mean(within));
}

/** The groups that names make in a column of anything, if one of them is surely a name. */
function namedIn(weighIns: WeighIn[], cellOf: (weighIn: WeighIn) => string): Group[] {
  const alike = groupBy(weighIns, cellOf);
  const names = new Map(
    [...alike].map(([cell, { length }]) => {
      const name = nameInCell(cell);
      // An unknown word that comes only once is a note.
      return [cell, length > 1 || isKnownName(name) ? name : ''];
    }),
  );
  if (![...names.values()].some(isKnownName)) return [];
  return groupedBy(weighIns, (one) => names.get(cellOf(one)) ?? '');
}

/** One person's tables follow one another. Several people's bear names, or cover the same days. */
function captionedIn(weighIns: WeighIn[]): Group[] {
  const groups = groupedBy(weighIns, ({ owner }) => owner);
  const overlap = groups.some(
    (group, at) => (groups[at + 1]?.weighIns[0]?.date ?? '9') < (group.weighIns.at(-1)?.date ?? ''),
  );
  return overlap || groups.filter(({ label }) => isKnownName(label)).length > 1 ? groups : [];
}

/** The groups that one column makes, if its title, its cells or the weights say that they are people. */
function peopleIn(weighIns: WeighIn[], { index, title }: Columns['others'][number]): Group[] {
  const cellOf = ({ cells }: WeighIn): string => cells[index] ?? '';
  if (namesHeight(title)) {
    const heights = [...new Set(weighIns.map(cellOf))]
      .map((cell) => Number.parseFloat(cell.replace(',', '.')))
      .filter((height) => height > 0);
    // One person may retype their height, but not by 2%.
    const differ =
      heights.length <= MOST_GROUPS && Math.max(...heights) > 1.02 * Math.min(...heights);
    return differ ? groupedBy(weighIns, (one) => cellOf(one) && `Altura ${cellOf(one)}`) : [];
  }
  if (namesDecoy(title) || namesOccasion(title)) return [];
  const groups = groupedBy(weighIns, cellOf);
  if (groups.length < 2) return [];
  if (!namesPerson(title)) {
    const named = namedIn(weighIns, cellOf);
    if (named.length > 1) return named.slice(0, MOST_GROUPS);
    return groups.length <= MOST_GROUPS && areDifferentBodies(groups, weighIns) ? groups : [];
  }
  const numbersTheRows =
    groups.length > Math.max(MOST_GROUPS, weighIns.length / 2) ||
    (groups.length === weighIns.length && namesRowNumber(title));
  return numbersTheRows ? [] : groups;
}

function groupsOf(weighIns: WeighIn[], columns: Columns['others']): Group[] {
  const owners = captionedIn(weighIns);
  if (owners.length > 0) return owners.slice(0, MOST_GROUPS);
  const [byColumn] = columns
    .map((column) => ({ named: namesPerson(column.title), groups: peopleIn(weighIns, column) }))
    .filter(({ groups }) => groups.length > 0)
    // Two people may share a name and not an id.
    .sort(
      (a, b) =>
        Number(b.named) - Number(a.named) || (a.named ? b.groups.length - a.groups.length : 0),
    );
  if (byColumn) return byColumn.groups;
  const tracks = tracksOf(weighIns);
  if (!looksShared(tracks)) return [];
  return tracks
    .slice(0, MOST_GROUPS)
    .map((track, index) => ({ label: `Serie ${index + 1}`, weighIns: track }));
}

/** The user's own rows, from rows in date order that may be a whole family's. */
export function decidePerson(
  weighIns: WeighIn[],
  columns: Columns['others'],
  profileKg: number | undefined,
  decide: Decide,
): WeighIn[] {
  const groups = groupsOf(weighIns, columns);
  const distance = (group: Group): number =>
    profileKg === undefined ? -group.weighIns.length : Math.abs(lastKg(group) - profileKg);
  const [nearest] = groups.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest) return weighIns;
  const options = groups.map((group) => ({
    value: group.label,
    label: `${group.label}: unos ${formatNumber(lastKg(group))} kg, ${group.weighIns.length} ${group.weighIns.length === 1 ? 'fila' : 'filas'}`,
  }));
  const chosen = decide(
    'person',
    [...options, { value: EVERYONE, label: 'Todos son míos' }],
    nearest.label,
    'Parece que el archivo mezcla pesos de varias personas. ¿Cuáles son los tuyos?',
  );
  return groups.find(({ label }) => label === chosen)?.weighIns ?? weighIns;
}
