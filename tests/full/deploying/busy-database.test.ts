import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { preparedQuery } from '#contract/core/prepared-query.ts';
import { STUDIO_MIGRATIONS } from '#contract/play/studio-host.ts';
import { readEnvironment } from '#server/platform/config/environment.ts';
import { connect } from '#server/platform/db/database.ts';
import { packagePath } from '#server/platform/paths.ts';
import { ownPostgres } from '#tests/support/servers/own-postgres.ts';
import { startPgBouncer } from '#tests/support/servers/pgbouncer.ts';
import { jackpotTotal, openJackpot, playJackpot } from '../../../studio/server/jackpot.ts';

async function databaseAt(DATABASE_URL, variables = {}) {
  const database = await connect(readEnvironment({ DATABASE_URL, ...variables }), () => {});
  onTestFinished(() => database.close());
  return database;
}

test('statements are prepared, unless a setting or a pooler rules that out', async () => {
  const { url } = await ownPostgres();
  const bouncer = await startPgBouncer(url);
  onTestFinished(() => bouncer.stop());
  const countPrepared = preparedQuery('count', (db) =>
    db.select({ count: sql`count(*)::int` }).from(sql`pg_prepared_statements`),
  );
  const counts = [];
  for (const [address, variables] of [[url], [url, { DATABASE_PREPARED_STATEMENTS: '0' }], [bouncer.url]]) {
    const { db } = await databaseAt(address, variables);
    counts.push([...(await countPrepared(db, {})), ...(await db.transaction((tx) => countPrepared(tx, {})))]);
  }
  expect(counts).toEqual([1, 0, 0].map((count) => [{ count }, { count }]));
});

test('rounds add to the jackpot without its lock, and no share is lost or paid twice while others win it', async () => {
  const postgres = await ownPostgres();
  const { db, migrate } = await databaseAt(postgres.url);
  await migrate(packagePath(STUDIO_MIGRATIONS.folder), STUDIO_MIGRATIONS.table);
  const host = { db };
  await openJackpot(host);
  const play = (isWon) => db.transaction((tx) => playJackpot(host, tx, 7, isWon));

  const release = await postgres.hold('select from studio_jackpot for update');
  await play(false);
  expect(await jackpotTotal(db)).toBe(7);
  await release();

  const wins = await Promise.all(Array.from({ length: 200 }, (_, round) => play(round % 9 === 0)));
  expect(wins.reduce((sum, win) => sum + win, await jackpotTotal(db))).toBe(201 * 7);
});
