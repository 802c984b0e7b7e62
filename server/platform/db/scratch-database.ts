import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { logError } from '../log.ts';
import { describeError, OperatorError } from '../operator-error.ts';
import { connect, type Database } from './database.ts';

type Work<Result> = (database: Database) => Promise<Result>;

async function using<Result>(location: Parameters<typeof connect>[0], work: Work<Result>) {
  const database = await connect(location, logError);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

async function inTemporaryFolder<Result>(work: Work<Result>) {
  const dataDir = await mkdtemp(join(tmpdir(), 'lantern-scratch-'));
  try {
    return await using({ dataDir, databaseUrl: undefined }, work);
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

function onServer<Result>(serverUrl: string, work: Work<Result>) {
  const name = `lantern_scratch_${randomBytes(6).toString('hex')}`;
  return using({ dataDir: '', databaseUrl: serverUrl }, async ({ batchDb: server }) => {
    await server.execute(sql`create database ${sql.identifier(name)}`).catch((error: unknown) => {
      throw new OperatorError(`Cannot create a scratch database on PostgreSQL (${describeError(error)})`);
    });
    try {
      const url = Object.assign(new URL(serverUrl), { pathname: name });
      return await using({ dataDir: '', databaseUrl: url.href }, work);
    } finally {
      await server.execute(sql`drop database ${sql.identifier(name)} with (force)`);
    }
  });
}

/** Gives `work` a new, empty database, and deletes it afterwards. It is an embedded one unless a server is named. */
export const withScratchDatabase = <Result>(serverUrl: string | undefined, work: Work<Result>) =>
  serverUrl ? onServer(serverUrl, work) : inTemporaryFolder(work);
