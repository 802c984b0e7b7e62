import { extname } from 'node:path';
import { csvTable } from './csv-table.ts';
import { fold } from './fold.ts';
import type { Headings } from './headings.ts';
import type { ImportFile } from './import-options.ts';
import { jsonTables } from './json-tables.ts';
import { readText } from './read-text.ts';
import { BadFile } from './remarks.ts';
import { assertSize, type Table } from './table.ts';
import { workbookTables } from './workbook-tables.ts';

/** A file's tables. Its content says what it is, since a name may not. */
export async function readTables({ name, bytes }: ImportFile, headings: Headings, encoding?: string): Promise<Table[]> {
  const mark = bytes.subarray(0, 4).toString('hex');
  if (mark === '504b0304') return workbookTables(bytes, headings.score);
  if (mark === 'd0cf11e0') {
    throw new BadFile((i18n) =>
      i18n._('The file is an old .xls workbook, or has a password. Save it as .xlsx without one.'),
    );
  }
  const text = readText(bytes, encoding);
  const isJson = extname(name).toLowerCase() === '.json' || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  return isJson ? jsonTables(text) : [csvTable(text, headings.score)];
}

function candidates(tables: Table[], kindName: string, { hasKey, hasRequired }: Headings) {
  const keyed = tables.filter(({ headings }) => hasKey(headings));
  const named = keyed.filter(({ name }) => fold(name.split('.').at(-1) ?? '') === fold(kindName));
  const complete = keyed.filter(({ headings }) => hasRequired(headings));
  return [named, complete, keyed].find((group) => group.length > 0) ?? tables;
}

/** The table that was asked for, or the only one that looks like this kind. */
export function chooseTable(tables: Table[], kindName: string, headings: Headings, sheet?: string): Table {
  if (tables.length === 0) throw new BadFile((i18n) => i18n._('The workbook is empty.'));
  const exact = tables.filter(({ name }) => name === sheet);
  const asked = exact.length > 0 ? exact : tables.filter(({ name }) => !name || fold(name) === fold(sheet ?? ''));
  const [table, other] = sheet ? asked : candidates(tables, kindName, headings);
  if (!table || other) {
    const names = tables.map(({ name }) => `"${name}"`).join(', ');
    throw new BadFile((i18n) => i18n._('Say with --sheet which of these to import: {names}.', { names }), 'sheet');
  }
  assertSize(table.rowCount, table.headings.length);
  return table;
}
