import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { STUDIO_MIGRATIONS } from '#contract/play/studio-host.ts';
import type { Environment } from '../config/environment.ts';
import type { LogError } from '../log.ts';
import { packagePath } from '../paths.ts';
import { refuseNewerDatabase } from './newer-database.ts';

/** A connection or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Listening {
  channel: string;
  onNotification: () => void;
  /** Told whether notifications can be relied on. Until it is first called, they cannot. */
  onWorking: (isWorking: boolean) => void;
  logError: LogError;
  signal: AbortSignal;
}

export type PoolState = Record<'size' | 'open' | 'inUse' | 'waiting', number>;

export interface Database {
  isEmbedded: boolean;
  /** For requests. On PostgreSQL, each statement and each wait for a lock has a deadline. */
  db: Db;
  /** For commands and the start, which may rightly take long. It has no deadline, and says when it waits for a lock. */
  batchDb: Db;
  withTimeout: (timeoutMs: number) => Db;
  migrate: (folder: string, table: string) => Promise<void>;
  /** Listens until the signal aborts, if this database allows it. */
  listen: (listening: Listening) => Promise<void>;
  /** The embedded database has no pool. */
  poolState?: () => PoolState;
  close: () => Promise<void>;
}

export const GATEWAY_MIGRATIONS = { folder: 'server/db/migrations', table: 'gateway_migrations' };

type Location = Pick<Environment, 'databaseUrl' | 'dataDir'> & Partial<Pick<Environment, 'database'>>;

/** Opens PostgreSQL when there is a URL, and the embedded database otherwise. */
export const connect = async ({ databaseUrl, dataDir, database }: Location, logError: LogError): Promise<Database> =>
  databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl, database, logError)
    : (await import('./embedded.ts')).openEmbedded(dataDir);

/** Connects, and brings the gateway's tables up to date. */
export async function openDatabase(location: Location, logError: LogError): Promise<Database> {
  const database = await connect(location, logError);
  try {
    // The studio migrates its tables only late in a gateway's start, and a command never does.
    await refuseNewerDatabase(database.batchDb, packagePath(STUDIO_MIGRATIONS.folder), STUDIO_MIGRATIONS.table);
    await database.migrate(packagePath(GATEWAY_MIGRATIONS.folder), GATEWAY_MIGRATIONS.table);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
