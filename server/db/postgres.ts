import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { describeError, OperatorError } from '../operator-error.ts';
import { AdvisoryLock } from './advisory-locks.ts';
import type { Database } from './database.ts';

export async function openPostgres(url: string, logError: (error: unknown) => void): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // Without listeners, a connection that the server drops would end the process. The pool forgets it by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', (error) => pool.ending || logError(error)));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new OperatorError(`DATABASE_URL: cannot connect to PostgreSQL (${describeError(error)})`);
  }
  return {
    db: drizzle(pool),
    async migrate(migrationsFolder, migrationsTable) {
      const client = await pool.connect();
      try {
        await client.query('select pg_advisory_lock($1)', [AdvisoryLock.migrations]);
        await migrate(drizzle(client), { migrationsFolder, migrationsTable });
      } finally {
        client.release(true); // closing the connection frees the lock
      }
    },
    close: () => pool.end(),
  };
}
