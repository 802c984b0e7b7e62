import { seededDataDir } from '#tests/support/gateway/databases.ts';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startServer } from '../../scripts/lib/server.js';

/** Runs `work` on a built gateway: this one, or the one in `folder`. */
export async function withGateway(settings, work, folder?) {
  const environment = { LANTERN_DEMO: '0', LANTERN_LOG_REQUESTS: '0', ...settings };
  const server = await startServer(environment, undefined, folder);
  if (!server.url) throw new Error(server.output());
  async function staff(...words) {
    const command = await startServer(environment, ['dist/server/lantern.js', ...words], folder);
    if ((await command.exited) !== 0) throw new Error(command.output());
    return command.output();
  }
  return work(server.url, staff, server.pid).finally(() => server.stop());
}

/** Runs `work` on the built gateway, first on PGlite and then on a PostgreSQL that syncs to disk. Joins the rows. */
export async function onBothDatabases(settings, work) {
  const postgres = await startPostgres({ syncs: true });
  const rows = [];
  try {
    for (const [database, place] of Object.entries({
      PGlite: { DATA_DIR: seededDataDir() },
      PostgreSQL: { DATABASE_URL: postgres.url },
    })) {
      const found = await withGateway({ ...place, ...settings }, work);
      rows.push(...found.map((row) => Object.assign({ database }, row)));
    }
  } finally {
    await postgres.stop();
  }
  return rows;
}
