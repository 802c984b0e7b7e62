import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '#server/platform/backup/restore-backup.ts';
import { connect, GATEWAY_MIGRATIONS, openDatabase } from '#server/platform/db/database.ts';
import { openApiDocument } from '#server/platform/openapi/document.ts';
import { packagePath } from '#server/platform/paths.ts';
import { rollUp } from '#server/reports/roll-up/roll-up.ts';
import { breakingChanges } from '#tests/support/gateway/breaking-changes.ts';
import { emptyDatabase, openTestDatabase } from '#tests/support/gateway/databases.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { RELEASES } from '#tests/support/releases.ts';

async function expectWhole(database, { at, member, answers }) {
  const site = await startSite({ database, demo: false });
  onTestFinished(() => site.close().then(() => database.close()));
  site.advanceClock(at - Date.now());
  for (const [name, value] of Object.entries(answers)) {
    expect({ [name]: (await site.call(name, {}, member)).value }).toMatchObject({ [name]: value });
  }
  expect((await fetch(site.url + answers.gameList.games[0].iconUrl)).status).toBe(200);
  expect((await site.call('login', member)).success).toBe(true);
  const [{ id }] = answers.gameRecord.rounds;
  expect((await site.call('revealSeed', { id }, member)).value.receipt.serverSeed).toMatch(/\w{32}/);
  const { accounts } = await asStaff(site, 'ledger check');
  expect(accounts).toContainEqual({ account: 'jackpot_seeds', entries: 1, sum: -500_000 });
  expect((await site.call('jackpotPool')).value.total).toBeGreaterThan(500_000);

  await site.jobs.run(rollUp);
  const { days, games } = await (await newStaff(site)).ask('staffReport', { days: 2 });
  expect(days).toContainEqual(expect.objectContaining({ isDemo: false, signUps: { H5: 1 } }));
  const stakes = answers.gameRecord.rounds.map(({ stake }) => stake);
  expect(games.flatMap((game) => game.days.map(({ stake }) => stake))).toEqual(expect.arrayContaining(stakes));
}

describe.each(RELEASES)('after release $version', (release) => {
  test('its calls are still served', () => {
    expect(breakingChanges(release.read('openapi'), openApiDocument())).toEqual([]);
  });

  test('its embedded database opens with all its data', async () => {
    const database = await openDatabase({ dataDir: release.unpackDataDir(), databaseUrl: undefined }, console.error);
    await expectWhole(database, release.read('facts'));
  });

  test('its backup is restored with all its data', async () => {
    const database = await emptyDatabase();
    await restoreBackup(database.db, release.backup, () => {});
    await database.migrate(packagePath(GATEWAY_MIGRATIONS.folder), GATEWAY_MIGRATIONS.table);
    await expectWhole(database, release.read('facts'));
  });
});

test('the missions of release 0.1.0 keep their progress and their claims', async () => {
  const release = RELEASES.find(({ version }) => version === '0.1.0');
  const { at, member } = release.read('facts');
  const database = await connect({ dataDir: release.unpackDataDir(), databaseUrl: undefined }, console.error);
  // The recorded member has earned this mission. This is the row that 0.1.0 writes when it is collected.
  await database.db.execute(sql`insert into reward_claims (member_id, kind, reward_id, amount, created_at)
    select id, 'mission', 'saferPlay', 15000, now() from members where username = ${member.username}`);
  await database.migrate(packagePath(GATEWAY_MIGRATIONS.folder), GATEWAY_MIGRATIONS.table);
  const site = await startSite({ database, demo: false });
  onTestFinished(() => site.close().then(() => database.close()));
  site.advanceClock(at - Date.now());

  const { value } = await site.call('claimReward', { kind: 'mission', id: 'saferPlay' }, member);
  expect(value.repeated).toBe(true);
  expect(value.missions).toEqual([
    { id: 'rounds', current: 1, target: 10, amount: 20_000, state: 'locked' },
    { id: 'favourites', current: 1, target: 3, amount: 20_000, state: 'locked' },
    { id: 'saferPlay', current: 1, target: 1, amount: 15_000, state: 'claimed' },
    { id: 'paymentPassword', current: 0, target: 1, amount: 20_000, state: 'locked' },
    { id: 'invite', current: 0, target: 1, amount: 20_000, state: 'locked' },
  ]);
});

test('a database that a later release has migrated is refused', async () => {
  const database = await openTestDatabase();
  onTestFinished(() => database.close());
  const migrate = () => database.migrate(packagePath(GATEWAY_MIGRATIONS.folder), GATEWAY_MIGRATIONS.table);
  await migrate();
  await database.db.execute(sql`insert into drizzle.gateway_migrations (hash, created_at)
    select 'later', max(created_at) + 1 from drizzle.gateway_migrations`);
  await expect(migrate()).rejects.toThrow(/^A later release than this one, Lantern [\d.]+, has migrated the database/);
});

test("a later release that has migrated only the studio's tables is noticed on opening", async () => {
  const location = { dataDir: RELEASES[0].unpackDataDir(), databaseUrl: undefined };
  const { db, close } = await connect(location, console.error);
  await db.execute(sql`insert into drizzle.studio_migrations (hash, created_at) values ('later', 9e15)`);
  await close();
  await expect(openDatabase(location, console.error)).rejects.toThrow(/^A later release than this one/);
});

test('the compatibility check finds breaking changes and allows additions', () => {
  const changed = JSON.parse(JSON.stringify(openApiDocument()));
  const { parameters, responses } = changed.paths['/wps/game/list'].get;
  const answer = responses[200].content['application/json'].schema.properties.value;
  parameters.push({ name: 'sort', required: false, schema: { type: 'string' } });
  answer.properties.extra = { type: 'string' };
  expect(breakingChanges(openApiDocument(), changed)).toEqual([]);

  delete changed.paths['/wps/game/hot'];
  parameters.at(-1).required = true;
  parameters.find(({ name }) => name === 'pageSize').schema.maximum = 10;
  answer.properties.games.items.properties.nodeId.type = 'number';
  delete answer.properties.totalCount;
  expect(new Set(breakingChanges(openApiDocument(), changed))).toEqual(
    new Set([
      'GET /wps/game/hot: gone',
      'GET /wps/game/list query.sort: whether it is required',
      'GET /wps/game/list query.pageSize: its maximum',
      'GET /wps/game/list value.games[].nodeId: its type',
      'GET /wps/game/list value.totalCount: gone',
    ]),
  );
});
