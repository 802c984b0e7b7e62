import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Environment } from '../config/environment.ts';
import type { LogError } from '../log.ts';
import { packagePath } from '../paths.ts';

/** A connection or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  migrate: (folder: string, table: string) => Promise<void>;
  close: () => Promise<void>;
}

export const GATEWAY_MIGRATIONS = { folder: 'server/db/migrations', table: 'gateway_migrations' };

type Location = Pick<Environment, 'databaseUrl' | 'dataDir'>;

/** Opens PostgreSQL when there is a URL, and the embedded database otherwise. */
export const connect = async ({ databaseUrl, dataDir }: Location, logError: LogError): Promise<Database> =>
  databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl, logError)
    : (await import('./embedded.ts')).openEmbedded(dataDir);

/** Connects, and brings the gateway's tables up to date. */
export async function openDatabase(location: Location, logError: LogError): Promise<Database> {
  const database = await connect(location, logError);
  try {
    await database.migrate(packagePath(GATEWAY_MIGRATIONS.folder), GATEWAY_MIGRATIONS.table);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
