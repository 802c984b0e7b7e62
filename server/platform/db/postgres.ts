import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { sql } from 'drizzle-orm';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { DATABASE_DEFAULTS, type DatabaseSettings } from '../config/environment.ts';
import type { LogError } from '../log.ts';
import { describeError, errorCodeOf, OperatorError, rootCause } from '../operator-error.ts';
import { printProgress } from '../progress.ts';
import { SECOND_MS } from '../time.ts';
import { AdvisoryLock } from './advisory-locks.ts';
import type { Database } from './database.ts';
import { refuseNewerDatabase } from './newer-database.ts';
import { isPooled, withConnection } from './postgres-connection.ts';
import { listenToPostgres } from './postgres-listener.ts';
import { pooledDb } from './postgres-session.ts';

const CLOSE_TIMEOUT_MS = 1000;
const UNVERIFIED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)|ALTNAME/;

function connectionProblem(error: unknown) {
  const advice = UNVERIFIED_CERTIFICATE.test(String(errorCodeOf(rootCause(error))))
    ? '. To trust the server, use the host name on its certificate and add sslrootcert=<its CA file> to the URL. ' +
      'To encrypt without checking who answers, use sslmode=no-verify.'
    : '';
  return new OperatorError(`DATABASE_URL: cannot connect to PostgreSQL (${describeError(error)})${advice}`);
}

export async function openPostgres(
  url: string,
  { poolSize, timeoutSeconds, directUrl, preparesStatements }: DatabaseSettings = DATABASE_DEFAULTS,
  logError: LogError,
): Promise<Database> {
  const timeoutMs = timeoutSeconds * SECOND_MS;
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: timeoutMs,
    // Ends a statement that has no deadline when its server has gone.
    keepAlive: true,
    keepAliveInitialDelayMillis: timeoutMs,
  });
  // Without listeners, a connection that the server drops would end the process. The pool forgets it by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', (error) => pool.ending || logError(error)));
  let isBehindPooler: boolean;
  try {
    isBehindPooler = await withConnection(pool, timeoutMs, isPooled);
  } catch (error) {
    await pool.end();
    throw connectionProblem(error);
  }
  // A pooler may run the next statement on a connection that has not prepared it.
  const keepsStatements = preparesStatements ?? !isBehindPooler;
  const db = pooledDb(pool, { timeoutMs }, keepsStatements);
  const batchDb = pooledDb(pool, { onLockWait: printProgress }, keepsStatements);
  return {
    isEmbedded: false,
    db,
    batchDb,
    // A statement may take longer, but a gateway that is cut off must not hold its locks for longer.
    withTimeout: (otherTimeoutMs) =>
      pooledDb(pool, { timeoutMs: otherTimeoutMs, idleTimeoutMs: timeoutMs }, keepsStatements),
    // A lock that ends with the transaction, since behind PgBouncer a session's lock outlives its client.
    migrate: (migrationsFolder, migrationsTable) =>
      batchDb.transaction(async (tx) => {
        await tx.execute(sql`select pg_advisory_xact_lock(${AdvisoryLock.migrations})`);
        await refuseNewerDatabase(tx, migrationsFolder, migrationsTable);
        await migrate(tx, { migrationsFolder, migrationsTable });
      }),
    listen: (listening) => listenToPostgres(db, { url, directUrl }, listening),
    poolState: () => ({
      size: poolSize,
      open: pool.totalCount,
      inUse: pool.totalCount - pool.idleCount,
      waiting: pool.waitingCount,
    }),
    // The pool waits for every statement, and one that is blocked must not keep the process from ending.
    close: () => Promise.race([pool.end(), delay(CLOSE_TIMEOUT_MS, undefined, { ref: false })]),
  };
}
