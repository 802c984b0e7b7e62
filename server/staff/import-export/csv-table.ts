import { CsvError, parse } from 'csv-parse/sync';
import { refuseCell } from './cell-type.ts';
import { BadFile } from './remarks.ts';
import { findHeader, MAX_ROWS, TITLE_ROWS, trimmed, type HeaderScore, type Table } from './table.ts';

const LENIENT = { relax_column_count: true, relax_quotes: true };

// ="007" keeps a spreadsheet from dropping zeros. An export puts an apostrophe before what would run as a formula.
const unescaped = (cell: string) =>
  trimmed(cell)
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+\-@])/, '');

function parseRows(text: string, delimiter: string, to: number) {
  try {
    return parse(text, { ...LENIENT, delimiter, to });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BadFile((i18n) => i18n._('The file is not valid CSV. {cause}.', { cause: error.message }));
  }
}

export function csvTable(text: string, scoreOf: HeaderScore): Table {
  const { delimiter, index } = [',', ';', '\t', '|']
    .map((tried) => {
      const first = parse(text, { ...LENIENT, delimiter: tried, to: TITLE_ROWS, skip_records_with_error: true });
      return { delimiter: tried, ...findHeader(first, scoreOf) };
    })
    .reduce((best, other) => (other.score > best.score ? other : best));
  const [headings = [], ...rows] = parseRows(text, delimiter, index + MAX_ROWS + 2).slice(index);
  return {
    name: '',
    headings: headings.map(unescaped),
    rowCount: rows.length,
    firstRow: index + 2,
    cell: (row, column) => unescaped(rows[row]?.[column] ?? ''),
    checkRow(row, lastUsed) {
      const cells = rows[row] ?? [];
      const value = cells.slice(headings.length).find(trimmed)?.trim().slice(0, 40);
      if (value) refuseCell((i18n) => i18n._('"{value}" is under no heading', { value }));
      if (cells.length > lastUsed) return;
      const counts = { count: cells.length, expected: headings.length };
      refuseCell((i18n) => i18n._("it has {count} of the header's {expected} cells", counts));
    },
  };
}
