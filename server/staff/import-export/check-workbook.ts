import { zipSync } from 'fflate';
import { BadFile } from './remarks.ts';
import { assertSize, TITLE_ROWS } from './table.ts';
import { unpackWorkbook } from './unpack-workbook.ts';

const MAX_CELLS = 10_000_000;
const EXCEL_ROWS = 1_048_576;
const LONGEST_TAG = 1000;
const ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*>/g;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*)\bt="e"/g;

/** Finds a sheet's last row and column, as its XML comes in pieces. */
function sheetScanner() {
  const found = { rows: 0, columns: 0, lastRow: 0, hasErrors: false };
  let overlap = '';
  function scan(piece: Uint8Array) {
    const xml = overlap + Buffer.from(piece.buffer, piece.byteOffset, piece.length).toString('latin1');
    overlap = xml.slice(-LONGEST_TAG);
    for (const [tag, letters = '', digits] of xml.matchAll(ROW_OR_CELL)) {
      found.lastRow = Math.max(found.lastRow, Number(digits));
      if (!letters || tag.endsWith('/>')) continue;
      let column = 0;
      for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
      found.rows = Math.max(found.rows, Number(digits));
      found.columns = Math.max(found.columns, column);
      found.hasErrors ||= tag.includes(' t="e"');
    }
    assertSize(found.lastRow > EXCEL_ROWS ? found.lastRow : found.rows - TITLE_ROWS, found.columns);
  }
  return { found, scan };
}

/** The reader takes an error such as #N/A for an empty cell. As a text it is refused with its row. */
async function withErrorsAsText(bytes: Buffer) {
  const files = new Map<string, Uint8Array[]>();
  await unpackWorkbook(bytes, (name) => {
    const pieces: Uint8Array[] = [];
    files.set(name, pieces);
    return (piece) => void pieces.push(piece);
  });
  const rewritten = [...files].map(([name, pieces]) => {
    const xml = Buffer.concat(pieces).toString('latin1');
    return [name, Buffer.from(xml.replace(ERROR_CELL, '$1t="str"'), 'latin1')] as const;
  });
  return Buffer.from(zipSync(Object.fromEntries(rewritten), { level: 0 }));
}

/**
 * Gives the workbook once it is known to be within the limits. The reader fills in every cell up to a sheet's last row and
 * column, so one stray value far out would exhaust the memory.
 */
export async function checkedWorkbook(bytes: Buffer) {
  const sheets: ReturnType<typeof sheetScanner>['found'][] = [];
  await unpackWorkbook(bytes, (name) => {
    const { found, scan } = sheetScanner();
    // The order of calculation names cells too.
    if (name.endsWith('calcChain.xml')) return () => {};
    sheets.push(found);
    return scan;
  });
  const cells = sheets.reduce((sum, { rows, columns, lastRow }) => sum + Math.max(rows * columns, lastRow), 0);
  if (cells > MAX_CELLS) {
    throw new BadFile((i18n) => i18n._('The workbook has more than {max} cells. Split it.', { max: MAX_CELLS }));
  }
  return sheets.some(({ hasErrors }) => hasErrors) ? withErrorsAsText(bytes) : bytes;
}
