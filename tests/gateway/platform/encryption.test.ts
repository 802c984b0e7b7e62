import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { is, sql } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { afterAll, expect, test } from 'vitest';
import { readEnvironment } from '#server/platform/config/environment.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { applySecret, unlockColumns } from '#server/platform/encryption/data-key.ts';
import { SECRET_COLUMNS } from '#server/platform/encryption/encrypt-rows.ts';
import { setColumnCipher } from '#server/platform/encryption/secret-text.ts';
import { packagePath } from '#server/platform/paths.ts';
import { openTestDatabase, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { acceptInvitation, staffCall, totpCode } from '#tests/support/gateway/office.ts';
import { addRaffle } from '#tests/support/gateway/raffles.ts';
import { findInDatabase } from '#tests/support/gateway/search-database.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { expectValidProof, gameClient } from '#tests/support/gateway/studio.ts';

const FIRST = 'the first secret, which is long enough';
const SECOND = 'the second secret, which is long enough';

// The cipher belongs to the process, which other test files share.
afterAll(() => setColumnCipher(undefined));

async function storedValues(db) {
  const values = {};
  for (const [table, columns] of Object.entries(SECRET_COLUMNS)) {
    for (const column of columns) {
      const query = sql.raw(`select ${column} as value from ${table} where ${column} <> ''`);
      values[`${table}.${column}`] = (await rowsOf(db, query)).map(({ value }) => value);
    }
  }
  return values;
}

/** Puts a row in every encrypted column. */
async function addSecrets(site, username) {
  const member = await site.newMember();
  const { gameToken } = await member.launch();
  const { round } = (await gameClient(gameToken, site).play()).value;
  await asStaff(site, 'tickets give', { member: member.username, type: 'wheel' });
  await addRaffle(site);
  const staff = await acceptInvitation(site, await asStaff(site, 'staff invite', { name: username, role: 'admin' }));
  const [ticket] = (await site.call('ticketList', {}, member)).value.unused.tickets;
  return { member, gameToken, round, staff, ticket };
}

async function expectUsable(site, { member, gameToken, round, staff, ticket }) {
  const game = gameClient(gameToken, site);
  expect((await game.fairness()).rounds[0]).toMatchObject({ serverSeedHash: round.serverSeedHash, serverSeed: null });
  site.advanceClock(10_000);
  expect(await game.play()).toMatchObject({ success: true });
  expectValidProof({ ...round, serverSeed: (await game.rotate()).value.revealed.serverSeed });
  const { proof } = (await site.call('spendTicket', { id: ticket.id, clientSeed: 'ab'.repeat(16) }, member)).value;
  expectValidProof({ ...proof, serverSeedHash: ticket.proof.serverSeedHash });
  const login = { ...staff, code: totpCode(site, staff.key, 1) };
  expect(await staffCall(site.url, 'staffLogin', login)).toMatchObject({ success: true });
}

test('a secret encrypts the old rows and the new, is required from then on, and can be changed', async ({
  onTestFinished,
}) => {
  const database = await openTestDatabase();
  const { db } = database;
  const sites = [await startSite({ database })];
  onTestFinished(() => Promise.all(sites.map((site) => site.close())).then(() => database.close()));
  const [plain] = sites;
  async function restart(secrets) {
    setColumnCipher(undefined);
    sites.push(await startSite({ database, shell: plain.shell, secrets }));
    return sites.at(-1);
  }
  const file = join(temporaryFolder(), 'types.csv');
  writeFileSync(file, 'id,title.en,kind,prizes\nwheel,Wheel,wheel,10|20\n');
  await asStaff(plain, 'import', { kind: 'ticket-types', file });
  const earlier = await addSecrets(plain, 'earlier');
  const raffles = (await plain.call('raffleList')).value;
  const before = Object.values(await storedValues(db));
  for (const values of before) expect(values).not.toEqual([]);

  const encrypted = await restart({ LANTERN_SECRET: FIRST });
  expect((await encrypted.call('raffleList')).value).toEqual(raffles);
  const later = await addSecrets(encrypted, 'later');
  for (const value of Object.values(await storedValues(db)).flat()) expect(value).toMatch(/^enc1:/);
  expect(await findInDatabase(db, [...before.flat(), 'PRIVATE KEY', later.staff.key, FIRST])).toEqual([]);
  await expectUsable(encrypted, earlier);

  await expect(restart({})).rejects.toThrow('so LANTERN_SECRET must be set');
  await expect(restart({ LANTERN_SECRET: SECOND })).rejects.toThrow('LANTERN_SECRET is not the secret');
  await expect(applySecret(db, { LANTERN_SECRET: SECOND, LANTERN_OLD_SECRET: 'x' })).rejects.toThrow('Neither');

  // A command without the secret does what needs none, and stores nothing in plain.
  await unlockColumns(db, {});
  await asStaff(encrypted, 'ledger check');
  await expect(addRaffle(encrypted)).rejects.toThrow('so LANTERN_SECRET must be set');

  const change = { LANTERN_SECRET: SECOND, LANTERN_OLD_SECRET: FIRST };
  await Promise.all([applySecret(db, change), applySecret(db, change)]);
  await expect(applySecret(db, { LANTERN_SECRET: FIRST })).rejects.toThrow('is not the secret');
  const changed = await restart({ LANTERN_SECRET: SECOND });
  await expectUsable(changed, later);
  expect(sites.flatMap(({ errors }) => errors)).toEqual([]);
});

test('every encrypted column is among those that a first secret rewrites', async () => {
  const files = readdirSync(packagePath('server'), { recursive: true })
    .filter((file) => /(^|\/)tables\.ts$/.test(file))
    .map((file) => packagePath('server', file));
  const declared = {};
  for (const file of [...files, packagePath('studio/server/schema.ts')]) {
    for (const table of Object.values(await import(file)).filter((value) => is(value, PgTable))) {
      const { name, columns } = getTableConfig(table);
      const secret = columns.filter(
        (column) => column.columnType === 'PgCustomColumn' && column.getSQLType() === 'text',
      );
      if (secret.length > 0) declared[name] = secret.map((column) => column.name);
    }
  }
  expect(declared).toEqual(SECRET_COLUMNS);
});

test('a short secret, or an old one alone, is refused without being printed', () => {
  expect(() => readEnvironment({ LANTERN_SECRET: 'hunter2' })).toThrow(/^(?!.*hunter2).*at least 32 characters/);
  expect(() => readEnvironment({ LANTERN_OLD_SECRET: FIRST })).toThrow('LANTERN_OLD_SECRET needs LANTERN_SECRET');
});
