import { createHash } from 'node:crypto';
import { getTableColumns, Param, Placeholder, sql, type Query, type SQL } from 'drizzle-orm';
import {
  PgDatabase,
  PgDialect,
  type PgPreparedQuery,
  type PgQueryResultHKT,
  type PgSession,
  type PgTable,
} from 'drizzle-orm/pg-core';

// Drizzle ties a prepared query to one connection, and building a query costs more than running it. The gateway and
// the studio build their busiest queries once with this file, and run them on any connection or transaction.

type Db = PgDatabase<PgQueryResultHKT>;
type Values = Record<string, unknown>;

/** Stands for the values while a query is built. */
export type Given<Row> = { [Name in keyof Row]-?: Placeholder };

interface Builder<Result> {
  prepare(name: string): PgPreparedQuery<{ execute: Result; all: unknown; values: unknown }>;
}

/** Writes a query's constants into its text, so that a plan which is kept can use them. */
class InliningDialect extends PgDialect {
  override sqlToQuery = (query: SQL) => super.sqlToQuery(query.inlineParams());
}

const placeholders = new Proxy({}, { get: (_, name: string) => sql.placeholder(name) });

/** Keeps what Drizzle would hand to a driver, and what it then notes about the joins. */
function record(build: (db: Db) => Builder<unknown>) {
  const recorder = {
    prepareQuery: (...[query, fields, , isArrayMode]: Parameters<PgSession['prepareQuery']>) => {
      const recorded = { query, fields, isArrayMode, joinsNotNullableMap: undefined, setToken: () => recorded };
      return recorded;
    },
  };
  const db: Db = new PgDatabase(new InliningDialect(), recorder as unknown as PgSession, undefined);
  return build(db).prepare('') as unknown as ReturnType<typeof recorder.prepareQuery>;
}

function fill({ sql: text, params }: Query, values: Values): Query {
  const valueOf = (param: Placeholder | Param<Placeholder, unknown>) => {
    if (param instanceof Placeholder) return values[param.name] ?? null;
    const value = values[param.value.name] ?? null;
    return value === null ? null : param.encoder.mapToDriverValue(value as Placeholder);
  };
  return { sql: text, params: (params as Parameters<typeof valueOf>[0][]).map(valueOf) };
}

/**
 * Gives the function that runs the query. `build` is called once, so whatever varies must come from `given`. A value
 * that is left out is null. The label starts the statement's name in PostgreSQL's log, and has at most 46 characters.
 */
export function preparedQuery<Row extends object, Result>(
  label: string,
  build: (db: Db, given: Given<Row>) => Builder<Result>,
): (db: Db, values: Row) => Promise<Result> {
  function compile() {
    const recorded = record((db) => build(db, placeholders as Given<Row>));
    // The hash keeps two releases from giving one name to different statements.
    return {
      ...recorded,
      name: `${label} ${createHash('sha256').update(recorded.query.sql).digest('hex').slice(0, 16)}`,
    };
  }
  let compiled: ReturnType<typeof compile> | undefined;

  return (db, values) => {
    const { query, fields, name, isArrayMode, joinsNotNullableMap } = (compiled ??= compile());
    const prepared = db._.session.prepareQuery(fill(query, values as Values), fields, name, isArrayMode);
    return Object.assign(prepared, { joinsNotNullableMap }).execute() as Promise<Result>;
  };
}

/** The same for a write whose columns vary. It is built once for each set of columns, which `build` gets as `row`. */
export function preparedWrite<Table extends PgTable, Row extends object, Result>(
  label: string,
  table: Table,
  build: (db: Db, row: Record<keyof Table['$inferSelect'], SQL>, given: Given<Row>) => Builder<Result>,
) {
  const columns = getTableColumns(table);
  const queries = new Map<string, (db: Db, values: Row) => Promise<Result>>();

  function prepare(names: string[]) {
    const row = Object.fromEntries(
      names.map((name) => [name, sql`${sql.param(sql.placeholder(name), columns[name])}`]),
    );
    return preparedQuery(label, (db, given: Given<Row>) => build(db, row as Parameters<typeof build>[1], given));
  }

  /** The names in `values` must differ from those of the columns. */
  return (db: Db, row: Partial<Table['$inferSelect']>, values: Row) => {
    const names = Object.keys(row).filter((name) => (row as Values)[name] !== undefined);
    const query = queries.get(names.join()) ?? prepare(names);
    queries.set(names.join(), query);
    return query(db, { ...row, ...values });
  };
}
