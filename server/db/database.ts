import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Environment } from '../config/environment.ts';
import { packagePath } from '../paths.ts';

/** A connection or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  migrate: (folder: string, table: string) => Promise<void>;
  close: () => Promise<void>;
}

/** Opens PostgreSQL when there is a URL and the embedded database otherwise, and brings it up to date. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Environment, 'databaseUrl' | 'dataDir'>,
  logError: (error: unknown) => void,
): Promise<Database> {
  const database = databaseUrl
    ? await (await import('./postgres.ts')).openPostgres(databaseUrl, logError)
    : await (await import('./embedded.ts')).openEmbedded(dataDir);
  try {
    await database.migrate(packagePath('server/db/migrations'), 'gateway_migrations');
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
