import { describeError } from '#server/platform/operator-error.ts';
import { checkedWorkbook } from './check-workbook.ts';
import { BadFile } from './remarks.ts';
import { findHeader, TITLE_ROWS, trimmed, type HeaderScore, type Table } from './table.ts';
import { spreadsheetDate } from './written-dates.ts';

const EXCEL_DIGITS = 15;

/** A number as the spreadsheet shows it. One that has lost digits gets the form in which an id is refused. */
function parseNumber(stored: string) {
  const number = Number(stored);
  return Math.abs(number) >= 10 ** EXCEL_DIGITS
    ? number.toExponential()
    : String(Number(number.toPrecision(EXCEL_DIGITS)));
}

function asCell(value: string | boolean | Date | null | undefined) {
  // The reader's texts are slices of the whole XML file, which only a copy lets go of.
  if (!(value instanceof Date)) return Buffer.from(trimmed(String(value ?? ''))).toString();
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
