import { eq } from 'drizzle-orm';
import { helpEntries } from '#server/content/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';

/** The database is asked, since a command's environment need not be the gateway's. */
export const hasDemoContent = async (db: Db) => (await db.$count(helpEntries, eq(helpEntries.isDemo, true))) > 0;

/** The demo has the same games and tags, and members would see each twice. */
export async function assertNoDemo(db: Db) {
  if (!(await hasDemoContent(db))) return;
  throw new Refusal('staff.demo_is_on', 'The demo is on. Start the gateway with LANTERN_DEMO=0, and try again.');
}
