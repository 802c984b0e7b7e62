import { max } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { backups } from './tables.ts';

/** The time of the newest backup, whether a command or the schedule made it. It is null if there has been none. */
export async function lastBackupAt(db: Db): Promise<Date | null> {
  const [newest] = await db.select({ at: max(backups.madeAt) }).from(backups);
  return newest?.at ?? null;
}
