import { sql } from 'drizzle-orm';
import { defineJob, HOURLY } from '../jobs/job.ts';
import { rowsOf } from './raw-rows.ts';

/** The embedded database has no autovacuum. It runs on the main thread, so each table gets a statement of its own. */
export const vacuumEmbedded = defineJob({
  name: 'platform.vacuum',
  schedule: HOURLY,
  async run({ db, signal }) {
    const tables = await rowsOf<{ name: string }>(
      db,
      sql`select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence <> 't'`,
    );
    for (const { name } of tables) {
      signal.throwIfAborted();
      await db.execute(sql.raw(`vacuum (skip_database_stats) ${name}`));
    }
    await db.execute(sql`vacuum (only_database_stats)`);
  },
});
