// Tables one under another, each below a line that may say whose it is.
import type { Row } from './model.ts';
import { isKnownName, nameIn } from './names.ts';
import type { Table } from './table.ts';
import { namesDate } from './titles.ts';
import { readDate } from './written-date.ts';
import { readWeight } from './written-weight.ts';

/** No figure but a year: a caption or a repeated header, rather than a faulty reading. */
export const isHeading = (cells: Row): boolean =>
  !cells.some((cell) => /\p{Nd}/u.test(cell.replace(/\b(19|20)\d\d\b/g, '')));

const isData = (cells: Row): boolean =>
  !isHeading(cells) && cells.some((cell) => readDate(cell) ?? readWeight(cell));

function ownerIn(lines: Row[]): string | undefined {
  const names = lines
    .filter((cells) => !cells.some(namesDate))
    .map((cells) => nameIn(cells.join(';')));
  return names.find(isKnownName) ?? names.find(Boolean);
}

/** By row number, the last caption above the row that could be a name. */
export function ownersOf({ preamble, header, body }: Table): Map<number, string> {
  const owners = new Map<number, string>();
  let [lines, owner] = [[...preamble, header], ''];
  for (const { row, cells } of body) {
    if (isData(cells)) {
      owner = ownerIn(lines) ?? owner;
      owners.set(row, owner);
      lines = [];
    } else lines.push(cells);
  }
  return owners;
}
