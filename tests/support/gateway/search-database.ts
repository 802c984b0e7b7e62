import { sql } from 'drizzle-orm';
import { rowsOf } from '#server/platform/db/raw-rows.ts';

/** The tables, in every schema, where any column holds one of these texts. The result reads "table: text". */
export async function findInDatabase(db, texts) {
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select format('%I.%I', schemaname, tablename) as name from pg_tables
        where schemaname not in ('pg_catalog', 'information_schema') order by 1`,
  );
  const found: string[] = [];
  for (const { name } of tables) {
    const rows = await rowsOf<{ line: string }>(db, sql`select to_jsonb(t.*)::text as line from ${sql.raw(name)} t`);
    const content = rows.map(({ line }) => line.toLowerCase()).join('\n');
    const held = texts.filter((text) => content.includes(text.toLowerCase()));
    found.push(...held.map((text) => `${name.replace('public.', '')}: ${text}`));
  }
  return found;
}

export const tablesIn = (found) => [...new Set<string>(found.map((line) => line.split(':')[0]))];

/** The tables that hold a member's id. The log of changes has it for some minutes, to tell their open apps of the closing. */
export const tablesWithId = async (db, id) =>
  tablesIn(await findInDatabase(db, [id])).filter((name) => name !== 'live.changes');
