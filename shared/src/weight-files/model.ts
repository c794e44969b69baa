import type { CalendarDate } from '../calendar/index.ts';
import type { Reading } from '../contracts/index.ts';

/** A `Blob`, which the language's own types lack. */
export interface Bytes {
  size: number;
  slice: (start: number, end: number) => Bytes;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

/** Hands over some content piece by piece, and keeps none of it. */
export type Chunks = (take: (chunk: Uint8Array) => void) => Promise<void>;

export type Row = readonly string[];

export interface Sheet {
  name: string;
  rows: Row[];
  /** Split at commas, so that a decimal comma outside quotes has cut its number in two. */
  splitAtCommas?: boolean;
}

export interface Grid extends Pick<Sheet, 'splitAtCommas'> {
  /** Empty when the file has none. */
  header: Row;
  /** The rows with something in them, each with its number in the file. */
  body: { row: number; cells: Row }[];
}

export interface Column {
  index: number;
  title: string;
  /** Its cells in the table's sample. */
  cells: string[];
}

export const TOPICS = ['sheet', 'date-column', 'column', 'date-order', 'unit', 'person'] as const;
export type Topic = (typeof TOPICS)[number];

/** The user's answers, each the `value` or the `label` of an option. */
export type Choices = Partial<Record<Topic, string>>;

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** One thing that had to be worked out about the file, and what else it could have been. */
export interface Setting {
  topic: Topic;
  value: string;
  options: Option[];
  /** The question, when `value` is only a proposal. Nothing may be saved until it is answered. */
  doubt?: string;
}

export interface Context {
  timeZone: string;
  today: CalendarDate;
  /** What the person is known to weigh, which tells kilos from pounds. */
  profileKg?: number;
  choices?: Choices;
}

export interface SkippedRow {
  /** Counted from 1, as a spreadsheet does. */
  row: number;
  reason: string;
}

export interface WeightFile {
  status: 'read';
  /** One a day, oldest first. */
  readings: Reading[];
  skipped: SkippedRow[];
  settings: Setting[];
}

export type FileOutcome = WeightFile | { status: 'refused'; reason: string };

/** A cell as a message quotes it. */
export function quoted(cell: string): string {
  return `«${cell.length > 30 ? `${cell.slice(0, 30)}…` : cell}»`;
}
