import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { describeError, OperatorError } from '../operator-error.ts';
import { clusterFolder } from './cluster-folder.ts';
import type { Database } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { refuseNewerDatabase } from './newer-database.ts';

// By default V8 optimises the parts of PostgreSQL that run only at its start, which doubles the work of starting.
setFlagsFromString('--wasm-tiering-budget=100000000');

// It is made in a temporary folder and then renamed, so that a first start that is killed leaves no half-made database.
async function createCluster(folder: string) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

// PGlite runs on the main thread, and goes from one waiting statement to the next without letting any request in.
function yieldBetweenStatements(client: PGlite) {
  const runAlone = client._runExclusiveQuery.bind(client);
  client._runExclusiveQuery = (statement) => runAlone(() => nextTurn().then(statement));
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  const folder = clusterFolder(dataDir);
  let client: PGlite;
  try {
    if (!existsSync(folder)) await createCluster(folder);
    client = await PGlite.create(folder);
  } catch (error) {
    unlock();
    throw new OperatorError(`Cannot open the database in ${folder} (${describeError(error)})`);
  }
  yieldBetweenStatements(client);
  const db = drizzle(client);
  return {
    isEmbedded: true,
    db,
    batchDb: db,
    withTimeout: () => db,
    async migrate(migrationsFolder, migrationsTable) {
      await refuseNewerDatabase(db, migrationsFolder, migrationsTable);
      await migrate(db, { migrationsFolder, migrationsTable });
    },
    async listen({ channel, onNotification, onWorking, signal }) {
      const unlisten = await client.listen(channel, onNotification);
      onWorking(true);
      if (!signal.aborted) await once(signal, 'abort');
      await unlisten();
    },
    async close() {
      await client.close();
      unlock();
    },
  };
}
