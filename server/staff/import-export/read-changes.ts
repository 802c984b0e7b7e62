import { BadCell, refuseCell, type CellContext } from './cell-type.ts';
import { headingOf } from './columns.ts';
import { orderShownBy } from './date-cells.ts';
import type { DateOrder } from './import-options.ts';
import { columnOf, type Field, type Row } from './kind.ts';
import type { Matching, Source } from './match-columns.ts';
import { slicesOf } from './slices.ts';
import type { Table } from './table.ts';

/** The columns that one row of a file sets. An empty cell is `undefined`, and a missing column is left out. */
export interface Change {
  row: number;
  values: Row;
  /** The columns that gave the row its key, if it had none. */
  matchedOn?: string;
}

// PostgreSQL's JSON takes neither NUL nor half of a surrogate pair.
const UNSTORABLE = /[\0\p{Cs}\uFFFD]/u;
const FORMULA_ERROR = /^#(N\/A|(REF|VALUE|NUM|NULL|SPILL|DIV\/0)!|NAME\?)$/;

export function readCell(field: Field | undefined, cell: string, context: CellContext) {
  if (UNSTORABLE.test(cell)) refuseCell((i18n) => i18n._('expected text without damaged characters'));
  if (/^(\?{3,} ?)+$/.test(cell))
    refuseCell((i18n) => i18n._('expected letters, which the encoding has lost: save as UTF-8'));
  if (FORMULA_ERROR.test(cell)) refuseCell((i18n) => i18n._('expected a value in place of a formula that has failed'));
  return cell ? field?.type.read(cell, context) : undefined;
}

const cellOf = (table: Table, source: Source, row: number) =>
  'value' in source ? source.value : table.cell(row, source.index);

async function ordersShownIn(table: Table, source: Source, rows: number[]) {
  const orders = new Set<DateOrder | undefined>();
  for await (const slice of slicesOf(rows)) {
    for (const row of slice) {
      try {
        orders.add(orderShownBy(cellOf(table, source, row) ?? ''));
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
      }
    }
  }
  return [...orders].filter((order) => order !== undefined);
}

/** A column's own dates settle its order. If none of them does, those of the other columns may. */
async function dateOrders(table: Table, sources: Source[], rows: number[]) {
  const shown = new Map<Source, DateOrder[]>();
  for (const source of sources) shown.set(source, await ordersShownIn(table, source, rows));
  const inFile = [...new Set([...shown.values()].flat())];
  return new Map(
    [...shown].map(([source, own]) => {
      const orders = own.length > 0 ? own : inFile;
      return [source, orders.length === 1 ? orders[0] : undefined];
    }),
  );
}

/** Reads the values of each row that is not empty. A bad row is reported and left out. */
export async function readChanges(table: Table, sources: Source[], matching: Matching): Promise<Change[]> {
  const { kind, config, headings, options, problems } = matching;
  const rows = Array.from({ length: table.rowCount }, (_, row) => row);
  const dated = options.dates ? [] : sources.filter(({ name }) => kind.fields[name]?.type.isDate);
  const orders = await dateOrders(table, dated, rows);
  const columns = sources.map((source) => ({
    source,
    field: kind.fields[source.name],
    target: columnOf(kind, source.name),
    context: { timeZone: config.brand.timeZone, dateOrder: options.dates ?? orders.get(source) },
  }));
  const used = sources.flatMap((source) => ('index' in source ? source.index : []));
  const lastUsed = Math.max(...used);

  function readValues(index: number, row: number) {
    const values: Row = {};
    let isGood = true;
    for (const { source, field, target, context } of columns) {
      const cell = cellOf(table, source, index);
      if (cell === undefined) continue;
      try {
        const value = readCell(field, (field?.type.choices && headings.mappingOf(cell)) || cell, context);
        values[target] = source.language ? { ...(values[target] as Row), [source.language]: value } : value;
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        const [column, value] = [headingOf(source), cell.slice(0, 40)];
        problems.add(
          row,
          (i18n) =>
            i18n._('{column}: {expected}, but found "{value}"', { column, value, expected: error.wording(i18n) }),
          error.option,
        );
        isGood = false;
      }
    }
    return isGood ? { row, values } : [];
  }

  function readRow(index: number): Change | never[] {
    const row = table.firstRow + index;
    try {
      if (!table.hasItems && used.every((column) => !table.cell(index, column))) return [];
      table.checkRow?.(index, lastUsed);
      return readValues(index, row);
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      problems.add(row, error.wording);
      return [];
    }
  }

  const changes: Change[] = [];
  for await (const slice of slicesOf(rows)) changes.push(...slice.flatMap(readRow));
  return changes;
}
