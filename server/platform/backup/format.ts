import * as v from 'valibot';
import { sql } from 'drizzle-orm';
import { STUDIO_MIGRATIONS } from '#contract/play/studio-host.ts';
import { GATEWAY_MIGRATIONS, type Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';

// A backup is gzipped JSON lines: a header, then for each table its name and its rows, then the pending jobs, and
// last a count of all rows. The whole may be encrypted with age.

export const MIGRATION_SETS = [GATEWAY_MIGRATIONS, STUDIO_MIGRATIONS];

export const Header = v.object({
  lanternBackup: v.literal(1),
  /** The times that name the migrations which had been applied, by the table that records them. */
  migrations: v.record(v.string(), v.array(v.number())),
});

/** Rows are objects, so a line that starts with a bracket is one of these. */
export const Mark = v.union([
  v.tuple([v.literal('table'), v.string()]),
  v.tuple([v.literal('jobs')]),
  v.tuple([v.literal('end'), v.number()]),
]);

export async function tableNames(db: Db): Promise<string[]> {
  const query = sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`;
  return (await rowsOf<{ name: string }>(db, query)).map(({ name }) => name);
}
