import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { OperatorError } from '../operator-error.ts';
import { VERSION } from '../version.ts';
import type { Db } from './database.ts';
import { rowsOf } from './raw-rows.ts';

/** The migrator passes over migrations that it does not know, and this release could then damage a later one's data. */
export async function refuseNewerDatabase(db: Db, migrationsFolder: string, migrationsTable: string) {
  const [record] = await rowsOf<{ isThere: boolean }>(
    db,
    sql`select to_regclass(${`drizzle.${migrationsTable}`}) is not null as "isThere"`,
  );
  if (!record?.isThere) return;
  const newestKnown = Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));
  const later = await rowsOf(
    db,
    sql`select 1 from drizzle.${sql.identifier(migrationsTable)} where created_at > ${newestKnown}`,
  );
  if (later.length === 0) return;
  throw new OperatorError(
    `A later release than this one, Lantern ${VERSION}, has migrated the database, so it was left as it is. ` +
      'Install that release again, or restore the backup from before the upgrade into an empty database.',
  );
}
