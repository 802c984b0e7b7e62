import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq, TransactionRollbackError } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { classifications, games, vendors } from '#server/catalogue/tables.ts';
import { helpEntries } from '#server/content/tables.ts';
import { switchDemo } from '#server/demo/switch-demo.ts';
import { members } from '#server/identity/members/tables.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { accountNamed } from '#server/staff/accounts/find-account.ts';
import { inviteFirstAdmin } from '#server/staff/accounts/first-admin.ts';
import { changeRole, inviteAccount } from '#server/staff/accounts/manage-accounts.ts';
import { checkReadiness } from '#server/staff/setup/readiness.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { acceptInvitation, newStaff, staffCall } from '#tests/support/gateway/office.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { studioClient } from '#tests/support/gateway/studio-client.ts';

// The tests follow one site through its first day, in order.
let site;
beforeAll(async () => {
  site = await startSite({ demo: false });
});
afterAll(async () => {
  await site.close();
  expect(site.errors).toEqual([]);
});

const problemsIn = (checks) =>
  Object.fromEntries(checks.flatMap(({ name, problem }) => (problem ? [[name, problem]] : [])));
const doctor = async (settings = {}) => problemsIn((await asStaff(site, 'doctor', {}, settings)).checks);
const helpIn = async (language) => (await site.call('helpList', {}, { language })).value.entries;
const article = async (tag, language = 'en') => (await helpIn(language)).find((entry) => entry.tag === tag).content;

describe('the first admin', () => {
  const start = () => inviteFirstAdmin({ db: site.db, now: site.now, config: parseConfig({}), localUrl: site.url });
  const opens = async ({ link }) =>
    (await staffCall(site.url, 'staffOpenInvitation', { token: link.split('#')[1] })).success;

  test("each start's link replaces the last, until someone invites an admin or accepts", async () => {
    const [first, second] = [await start(), await start()];
    expect([await opens(first), await opens(second)]).toEqual([false, true]);

    await site.db
      .transaction(async (db) => {
        const host = { db, now: site.now, config: parseConfig({}), localUrl: site.url };
        await inviteAccount(host, 'nok', 'support');
        await changeRole(host, 'nok', 'admin');
        expect(await accountNamed(db, 'owner')).toBeUndefined();
        db.rollback();
      })
      .catch((error) => expect(error).toBeInstanceOf(TransactionRollbackError));

    const chosen = await asStaff(site, 'staff invite', { name: 'owner', role: 'admin' });
    expect(await start()).toBeUndefined();
    expect([await opens(second), await opens(chosen)]).toEqual([false, true]);
    await acceptInvitation(site, chosen);
    expect(await start()).toBeUndefined();
    expect((await asStaff(site, 'staff list')).accounts).toMatchObject([{ username: 'owner', state: 'active' }]);
  });
});

test('an empty site lacks everything, and the doctor says what to do about each', async () => {
  const { isReady, checks } = await asStaff(site, 'doctor');
  expect(isReady).toBe(false);
  expect(problemsIn(checks)).toEqual({
    games: 'none',
    https: 'no-address',
    proxy: 'none',
    terms: 'missing',
    privacy: 'missing',
    recovery: 'no-service',
    contacts: 'none',
    backup: 'never',
  });
  expect(checks.find(({ name }) => name === 'games').advice).toContain('lantern starter');
});

test('the templates warn members in both languages until they are reviewed, and never replace a text', async () => {
  const admin = await newStaff(site);
  expect(await admin.ask('staffAddPolicies', { operator: 'Tom & <b>Co' })).toEqual({ added: ['terms', 'privacy'] });
  expect(await article('terms')).toMatch(/not been reviewed.*Tom &amp; &lt;b&gt;Co/);
  expect(await article('terms', 'th')).toContain('ยังไม่ผ่านการตรวจทาน');
  expect(await admin.ask('staffAddPolicies', { operator: 'Other' })).toEqual({ added: [] });

  await admin.ask('staffApprovePolicy', { tag: 'terms' });
  expect(await article('terms')).toMatch(/^<p>Tom &amp;/);
  expect(await article('terms', 'th')).toMatch(/^<p>เว็บไซต์นี้/);
  expect(await doctor()).not.toHaveProperty('terms');

  const { values, version } = await admin.ask('staffHelpArticle', { id: 'privacy' });
  const draft = await admin.ask('staffSaveHelpArticle', { values: { ...values, draft: true }, version });
  expect((await doctor()).privacy).toBe('hidden');
  await admin.ask('staffSaveHelpArticle', { values, version: draft.version });
  expect((await doctor()).privacy).toBe('unreviewed');
});

test("the starter adds playable games beside the site's own, and a second run changes nothing", async () => {
  await site.db.insert(vendors).values({ vassalage: 'JDB', displayName: 'Ours', provider: 'acme', position: 0 });
  const own = { gameId: 'ours', vassalage: 'JDB', gameType: 'RNG', name: { en: 'Ours' }, searchText: 'ours' };
  const blanks = { classifications: [], minBet: 100, minLine: 1, iconUrl: '', largeIconUrl: '', position: 0 };
  await site.db.insert(games).values({ ...own, ...blanks, nodeId: '1001' });
  await site.db.insert(helpEntries).values({ id: 'own', tag: 'install', title: { en: 'Own' }, content: { en: 'Own' } });

  const memberCount = await site.db.$count(members);
  const added = await asStaff(site, 'starter');
  expect(await site.db.$count(members)).toBe(memberCount);
  expect(added).toMatchObject({ takenVendors: ['JDB'], policies: [], isAdopted: false });
  expect([await site.db.$count(games), await site.db.$count(games, eq(games.vassalage, 'JDB'))]).toEqual([
    added.games + 1,
    1,
  ]);
  expect((await helpIn('en')).map(({ tag }) => tag).join(' ')).toBe(
    'install start offline account coins fair-games jackpot safer-play terms privacy',
  );
  const [hottest] = (await site.call('gameList', { vassalage: 'PG' })).value.games;
  expect(hottest.nodeId).toBe('starter-1001');
  expect((await fetch(site.url + hottest.iconUrl)).headers.get('Content-Type')).toBe('image/webp');

  const member = await site.newMember();
  const studio = studioClient(site, (await member.launch('ember-phoenix')).gameToken);
  await studio.session();
  expect((await studio.play()).success).toBe(true);

  await site.db
    .update(games)
    .set({ name: { en: 'Renamed' } })
    .where(eq(games.nodeId, '1002'));
  const content = () =>
    Promise.all([games, vendors, classifications, helpEntries].map((table) => site.db.select().from(table)));
  const before = await content();
  const again = await asStaff(site, 'starter', { rewards: true });
  expect(again).toMatchObject({ games: 0, articles: 0, policies: [] });
  expect(await content()).toEqual(before);
  expect(await (await site.newMember()).balance()).toBe(100_000);
});

test("an import leaves a bundled game as it is, and warns where it meets one's nodeId or vendor", async () => {
  const file = join(temporaryFolder(), 'games.csv');
  const rows = ['1101,gilded-tusk,Teakwood,slot', '1003,mine,Night Owl,slot'];
  const dryRun = (...lines) => {
    writeFileSync(file, ['nodeId,gameId,vendor,type', ...lines].join('\n'));
    return asStaff(site, 'import', { kind: 'games', file, 'create-vendors': true, 'dry-run': true });
  };
  expect(await dryRun(rows[0])).toMatchObject({ unchanged: 1, warnings: [] });
  expect((await dryRun(rows[1], '1004,other,PG,slot')).warnings.map(({ message }) => message).join()).toMatch(
    /"PG" is the code of the bundled vendor.*row 2: its nodeId is that of a bundled game/,
  );
});

test('the list follows the addresses, the proxy in use, the services and the age of the backup', async () => {
  const admin = await newStaff(site);
  const viaProxy = await admin.call('staffSetup', {}, { headers: { 'X-Forwarded-For': '192.0.2.1' } });
  expect(viaProxy.value.readiness).toContainEqual({ name: 'proxy', problem: 'untrusted', detail: '127.0.0.1' });
  expect(viaProxy.value.done).toEqual({ brand: false, contacts: false, policies: true, games: true, rewards: true });

  const mail = { from: 'help@example.com' };
  expect(
    await doctor({
      site: { publicUrl: 'http://example.com', trustedProxies: ['0.0.0.0/0'] },
      mail,
      whitelabel: { CHNGPASSMAIL3: false, CBS3: false },
      contacts: [{ type: 'LIVECHAT', title: 'Chat', url: '/m/chat' }],
    }),
  ).toMatchObject({ https: 'plain', proxy: 'everyone', recovery: 'switched-off', contacts: 'none' });

  await admin.ask('staffApprovePolicy', { tag: 'privacy' });
  await asStaff(site, 'backup', { file: join(temporaryFolder(), 'first.backup') });
  const ready = {
    site: { publicUrl: 'https://example.com', trustedProxies: ['127.0.0.1'] },
    mail,
    contacts: [{ type: 'LIVECHAT', title: 'Chat', url: '/m/chat' }],
  };
  expect(await doctor(ready)).toEqual({});
  const later = { db: site.db, config: parseConfig(ready), now: () => new Date(Date.now() + 49 * 3_600_000) };
  expect(problemsIn(await checkReadiness(later, '127.0.0.1'))).toEqual({ backup: 'old' });
});

test("the demo blocks the starter, and leaves the starter's content behind when it goes", async () => {
  const count = await site.db.$count(games);
  await switchDemo(site.db, true, site.now());
  expect(await doctor()).toMatchObject({ demo: 'on' });
  await expect(asStaff(site, 'starter')).rejects.toThrow('LANTERN_DEMO=0');
  await switchDemo(site.db, false, site.now());
  expect(await site.db.$count(games)).toBe(count);
});
