import { BadFile } from './remarks.ts';

export const MAX_ROWS = 200_000;
export const MAX_COLUMNS = 2000;
/** The header is looked for among this many rows. */
export const TITLE_ROWS = 20;

/** A CSV file, a workbook's sheet or a JSON list, before its values are read. Rows and columns count from 0. */
export interface Table {
  /** The name of the sheet or list. */
  name: string;
  headings: string[];
  rowCount: number;
  /** The number that the user's editor shows for the first row. */
  firstRow: number;
  /** True for JSON, where each item has keys of its own. */
  hasItems?: boolean;
  /** Undefined where an item leaves the key out. It may throw a `BadCell`. */
  cell(row: number, column: number): string | undefined;
  /** Throws a `BadCell` for a row that does not fit the header. `lastUsed` is the last column that is imported. */
  checkRow?(row: number, lastUsed: number): void;
}

/** How much a row looks like a header. */
export type HeaderScore = (cells: string[]) => number;

export function assertSize(rows: number, columns: number) {
  if (rows > MAX_ROWS)
    throw new BadFile((i18n) => i18n._('The file has more than {max} rows. Split it.', { max: MAX_ROWS }));
  if (columns > MAX_COLUMNS) {
    throw new BadFile((i18n) => i18n._('The file has more than {max} columns.', { max: MAX_COLUMNS }));
  }
}

/** The first of the rows that look most like a header. */
export function findHeader(rows: string[][], scoreOf: HeaderScore) {
  const scores = rows.map((row) => scoreOf(row.slice(0, MAX_COLUMNS)));
  const score = Math.max(0, ...scores);
  return { index: Math.max(0, scores.indexOf(score)), score };
}

/** Also drops the zero-width spaces that come with pasted text. */
export const trimmed = (cell: string) =>
  cell
    .trim()
    .replace(/^\u200b|\u200b$/g, '')
    .trim();
