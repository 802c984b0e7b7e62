import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { refuseCell } from './cell-type.ts';
import { BadFile } from './remarks.ts';
import { assertSize, trimmed, type Table } from './table.ts';

const WRAPPER_DEPTH = 5;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const valueAt = (holder: unknown, key: string) =>
  isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;

export function asCell(value: unknown): string {
  if (Array.isArray(value)) return value.map(asCell).join('|');
  if (typeof value === 'string') return trimmed(value);
  return value === null ? '' : JSON.stringify(value);
}

/** An object inside an item gives one column for each of its keys, as in `name.th`. */
function tableOf(name: string, items: unknown[]): Table {
  assertSize(items.length, 0);
  const paths = new Map<string, { heading: string; key: string; inner?: string }>();
  for (const item of items.filter(isObject)) {
    for (const [key, value] of Object.entries(item)) {
      for (const inner of isObject(value) ? Object.keys(value) : [undefined]) {
        const id = inner === undefined ? key : `${key}\0${inner}`;
        if (!paths.has(id)) paths.set(id, { heading: id.replace('\0', '.'), key, inner });
      }
    }
    assertSize(0, paths.size);
  }
  const columns = [...paths.values()];
  return {
    name,
    headings: columns.map(({ heading }) => heading),
    rowCount: items.length,
    firstRow: 1,
    hasItems: true,
    cell(row, column) {
      const { key = '', inner } = columns[column] ?? {};
      const outer = valueAt(items[row], key);
      const value = inner === undefined ? (isObject(outer) ? undefined : outer) : valueAt(outer, inner);
      if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
        refuseCell((i18n) => i18n._('{key} is too long for a number: put it in quotes', { key }));
      }
      return value === undefined ? undefined : asCell(value);
    },
    checkRow(row) {
      if (!isObject(items[row])) refuseCell((i18n) => i18n._('expected an object'));
    },
  };
}

function listsIn(wrapper: unknown, path: string[]): Table[] {
  if (Array.isArray(wrapper)) return wrapper.some(isObject) ? [tableOf(path.join('.'), wrapper)] : [];
  if (!isObject(wrapper) || path.length >= WRAPPER_DEPTH) return [];
  return Object.entries(wrapper).flatMap(([key, value]) => listsIn(value, [...path, key]));
}

/** The file's own list, or each list of objects inside its wrapper. */
export function jsonTables(text: string): Table[] {
  const errors: ParseError[] = [];
  const content: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const [line, cause] = [text.slice(0, errors[0].offset).split('\n').length, printParseErrorCode(errors[0].error)];
    throw new BadFile((i18n) => i18n._('Line {line} is not valid JSON ({cause}).', { line, cause }));
  }
  const tables = Array.isArray(content) ? [tableOf('', content)] : listsIn(content, []);
  if (tables.length > 0) return tables;
  throw new BadFile((i18n) => i18n._('Expected a JSON list, with one object for each row.'));
}
