import { zipSync } from 'fflate';
import { describeError } from '#server/platform/operator-error.ts';
import { BadFile } from './remarks.ts';
import { assertSize, findHeader, TITLE_ROWS, trimmed, type HeaderScore, type Table } from './table.ts';
import { unpackWorkbook } from './unpack-workbook.ts';
import { spreadsheetDate } from './written-dates.ts';

const MAX_CELLS = 10_000_000;
const EXCEL_ROWS = 1_048_576;
const EXCEL_DIGITS = 15;
const ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*>/g;

/** The reader fills in every cell up to a sheet's last row and column, so one stray value far out would exhaust the memory. */
function countCells(xml: string) {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [tag, letters = '', digits] of xml.matchAll(ROW_OR_CELL)) {
    lastRow = Math.max(lastRow, Number(digits));
    if (!letters || tag.endsWith('/>')) continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
  }
  assertSize(lastRow > EXCEL_ROWS ? lastRow : rows - TITLE_ROWS, columns);
  return Math.max(rows * columns, lastRow);
}

/** The same workbook, once it is known to be within the limits. */
async function checkedWorkbook(bytes: Buffer) {
  const files = await unpackWorkbook(bytes);
  let cells = 0;
  for (const [name, file] of files) {
    if (!file.includes('sheetData')) continue;
    const xml = file.toString('latin1');
    cells += countCells(xml);
    // The reader takes an error such as #N/A for an empty cell. As a text it is refused with its row.
    if (xml.includes(' t="e"')) files.set(name, Buffer.from(xml.replace(/ t="e"(?=[^<>]*>)/g, ' t="str"'), 'latin1'));
  }
  if (cells > MAX_CELLS)
    throw new BadFile((i18n) => i18n._('The workbook has more than {max} cells. Split it.', { max: MAX_CELLS }));
  const { buffer, byteOffset, length } = zipSync(Object.fromEntries(files), { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}

/** A number as the spreadsheet shows it. One that has lost digits gets the form in which an id is refused. */
function parseNumber(stored: string) {
  const number = Number(stored);
  return Math.abs(number) >= 10 ** EXCEL_DIGITS
    ? number.toExponential()
    : String(Number(number.toPrecision(EXCEL_DIGITS)));
}

function asCell(value: string | boolean | Date | null | undefined) {
  if (!(value instanceof Date)) return trimmed(String(value ?? ''));
  return Number.isNaN(value.getTime()) ? '#NUM!' : spreadsheetDate(value.getTime());
}

async function readSheets(bytes: Buffer) {
  const { default: readWorkbook } = await import('read-excel-file/node');
  try {
    return await readWorkbook(await checkedWorkbook(bytes), { parseNumber });
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const cause = describeError(error);
    throw new BadFile((i18n) =>
      i18n._('The file is not a whole .xlsx workbook ({cause}). Save it again as .xlsx or CSV.', { cause }),
    );
  }
}

/** One table for each sheet that is not empty. */
export async function workbookTables(bytes: Buffer, scoreOf: HeaderScore): Promise<Table[]> {
  const sheets = (await readSheets(bytes)).filter(({ data }) => data.length > 0);
  return sheets.map(({ sheet, data }) => {
    const first = data.slice(0, TITLE_ROWS).map((row) => row.map(asCell));
    const { index } = findHeader(first, scoreOf);
    return {
      name: sheet,
      headings: first[index] ?? [],
      rowCount: data.length - index - 1,
      firstRow: index + 2,
      cell: (row, column) => asCell(data[index + 1 + row]?.[column]),
    };
  });
}
