import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { PictureSize } from '#contract/staff/pictures.ts';
import { AdvisoryLock } from '#server/platform/db/advisory-locks.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Problem } from '#server/platform/wording.ts';
import type { CellType } from './cell-type.ts';

export type Row = Record<string, unknown>;

export interface Field {
  type: CellType;
  /** What an empty cell stands for. A field without it is required. */
  empty?: unknown;
  /** The table's name for it, where that differs. */
  column?: string;
  /** One column for each language. */
  localized?: boolean;
  picture?: PictureSize;
  /** A picture that has no file of its own is made from this other field's file. */
  madeFrom?: string;
}

type RowCheck = (row: Row) => Problem | undefined;

/** Maps one kind of content between its file and its table. */
export interface Kind {
  table: PgTable;
  /** The first one is the key. */
  fields: Record<string, Field>;
  /** A field by which a row without the key can be matched. */
  otherKey?: string;
  /** Computes further columns from the fields. */
  derive?: (row: Row) => Row;
  /** Returns a function that checks one row against the others. `all` is the table as it will be after the import. */
  checker?: (all: Row[], db: Db, newVendors: Row[]) => Promise<RowCheck> | RowCheck;
  /** The other rows that `checker` must see when this one is saved alone. */
  related?: (row: Row) => SQL | undefined;
  /** Updates what depends on the table, in the import's transaction. */
  afterImport?: (tx: Db) => Promise<void>;
}

export const keyOf = ({ fields }: Kind) => Object.keys(fields)[0] ?? '';
export const columnOf = ({ fields }: Kind, name: string) => fields[name]?.column ?? name;

export function keyColumn(kind: Kind) {
  const column = getTableColumns(kind.table)[columnOf(kind, keyOf(kind))];
  if (!column) throw new Error(`The table has no column for ${keyOf(kind)}`);
  return column;
}

/** Keeps other imports out until the transaction ends. */
export const lockContent = (tx: Db) => tx.execute(sql`select pg_advisory_xact_lock(${AdvisoryLock.content})`);
