import { randomUUID } from 'node:crypto';
import { Writable } from 'node:stream';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { BACKGROUND_HEADER } from '#contract/core/background-header.ts';
import { banners } from '#server/content/tables.ts';
import { deleteOldChanges, KEPT_MS } from '#server/live/change-log.ts';
import { MAX_UNSENT_BYTES, sendNews } from '#server/live/stream.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { ticketTypes } from '#server/rewards/tickets/tables.ts';
import { staffAccounts } from '#server/staff/accounts/tables.ts';
import { BEHIND_PROXY, fromAddress, HOUR, MINUTE, outcomeOf, useSites } from '#tests/support/gateway/account-sites.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { openOfficeStream, openStream, UNTIL_TOLD } from '#tests/support/gateway/streams.ts';
import { studioClient } from '#tests/support/gateway/studio-client.ts';
import { blankImage, pictureFile, sendApplication } from '#tests/support/gateway/uploads.ts';

const sites = useSites();
const ENDED = { topics: [], ended: true };
const IN_BACKGROUND = { [BACKGROUND_HEADER]: '1' };

/** Changes are told in order, so a stream that has heard of this one has heard of all before it. */
const changeBanners = (title = 'New') => sites.main.db.update(banners).set({ title: { en: title } });
const writeToInbox = ({ username }) =>
  asStaff(sites.main, 'inbox send', { member: username, title: 'Hello', message: 'There' });
const writeToSupport = (member) =>
  sites.main.call('sendChatMessage', { text: 'Help', idempotencyKey: randomUUID() }, member);

/** A replica whose streams hear nothing of what earlier tests, or the making of accounts, have changed. */
async function quietReplica(settings = {}) {
  await sites.main.db.execute(sql`delete from live.changes`);
  return sites.replica(settings);
}

describe('a stream', () => {
  test('tells everyone of the status and the content, also during maintenance', async () => {
    const site = await quietReplica();
    expect((await site.call('systemStatus')).value.info.liveUpdates).toBe(true);
    const stream = await openStream(site);
    expect(stream.headers).toMatchObject({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
    await asStaff(site, 'maintenance', { state: 'on' });
    expect(await stream.told('status')).toEqual(['status']);
    const later = await openStream(site);
    await asStaff(site, 'maintenance', { state: 'off' });
    await later.told('status');
    for (const table of ['announcements', 'help_entries', 'promotions', 'vendors']) {
      await site.db.execute(sql.raw(`update ${table} set is_demo = is_demo`));
    }
    await later.told('announcements', 'games', 'help', 'promotions');
  });

  test("tells a member of their own changes, and nobody else's stream", async () => {
    const [member, other] = [await sites.main.newMember(), await sites.main.newMember()];
    const site = await quietReplica();
    const [own, others, visitors] = await Promise.all([member, other, {}].map((who) => openStream(site, who)));
    const [{ id: type }] = await site.db.select().from(ticketTypes);
    await asStaff(site, 'tickets give', { member: member.username, type });
    await asStaff(site, 'support reply', { member: member.username, message: 'Hello' });
    await site.call('topUp', { amount: 100, idempotencyKey: randomUUID() }, member);
    await changeBanners();
    expect(await own.told('banners')).toEqual(['balance', 'banners', 'chat', 'inbox', 'tickets']);
    for (const stream of [others, visitors]) expect(await stream.told('banners')).toEqual(['banners']);

    await studioClient(sites.main, (await member.launch()).gameToken).play();
    await own.told('balance');
  });

  test('says nothing of a transaction that is undone, or a statement that changes no row', async () => {
    const site = await quietReplica();
    const stream = await openStream(site);
    const undone = site.db.transaction(async (tx) => {
      await tx.execute(sql`delete from help_entries`);
      tx.rollback();
    });
    await expect(undone).rejects.toThrow('Rollback');
    await site.db.execute(sql`delete from announcements where false`);
    await changeBanners();
    expect(await stream.told('banners')).toEqual(['banners']);
  });

  test('starts with what was missed in a gap, or with everything if that is no longer known', async () => {
    const [member, other] = [await sites.main.newMember(), await sites.main.newMember()];
    const site = await quietReplica();
    const age = (minutes) =>
      site.db.execute(sql.raw(`update live.changes set changed_at = now() - interval '${minutes} minutes'`));
    await changeBanners();
    await age(4);
    await Promise.all([writeToInbox(member), writeToSupport(other)]);
    // The stamp is moved ahead, so that the change lies in the gap however slow the machine is.
    await site.db.execute(
      sql`update live.changes set changed_at = now() + interval '1 minute' where topic <> 'banners'`,
    );
    expect((await openStream(site, member)).events[0].topics).toEqual(['inbox']);
    for (const sinceMs of [KEPT_MS + 1, -HOUR, 'soon']) {
      expect((await openStream(site, { sinceMs })).events[0].topics).toEqual(['all']);
    }

    const kept = async () => (await rowsOf(site.db, sql`select from live.changes`)).length;
    await site.jobs.run(deleteOldChanges);
    expect(await kept()).toBeGreaterThan(0);
    await age(6);
    await site.jobs.run(deleteOldChanges);
    expect(await kept()).toBe(0);
  });

  test('is allowed for the origin of an app on a static host, and refused to a restricted region', async () => {
    const app = 'https://play.example.com';
    const site = await sites.replica({
      site: { ...BEHIND_PROXY.site, publicUrl: app, gatewayUrl: sites.main.url, restrictedAddresses: ['192.0.2.0/24'] },
    });
    const stream = await openStream(site, { headers: { Origin: app } });
    expect(stream.headers['access-control-allow-origin']).toBe(app);
    await changeBanners();
    await stream.told('banners');
    expect((await openStream(site, fromAddress('192.0.2.1'))).status).toBe(403);
  });

  test('does not exist where it is turned off', async () => {
    const site = await sites.replica({ site: { liveUpdates: false } });
    expect((await site.call('systemStatus')).value.info.liveUpdates).toBe(false);
    expect((await openStream(site)).status).toBe(404);
  });
});

describe("a member's session", () => {
  test('ends its own stream when it ends, and not those of their other devices', async () => {
    const site = sites.main;
    const member = await site.newMember();
    const { username, password } = member;
    const phone = (await site.call('login', { type: 'username', username, password })).value;
    const [first, second] = [await openStream(site, member), await openStream(site, phone)];
    await site.call('logout', {}, phone);
    await second.closed();
    expect(second.events.at(-1)).toEqual(ENDED);
    expect((await openStream(site, phone)).events).toEqual([ENDED]);
    await writeToInbox(member);
    await first.told('inbox');
    await asStaff(site, 'members log-out', { member: username });
    await first.closed();
    expect(first.events.at(-1)).toEqual(ENDED);
  });

  test('is kept alive by activity, but not by a stream or a request that is marked as background', async () => {
    const site = await sites.replica();
    const [idle, active] = [await site.newMember(), await site.newMember()];
    const actives = await openStream(site, active);
    site.advanceClock(20 * MINUTE);
    const idles = await openStream(site, idle);
    expect(await outcomeOf(site.call('walletBalance', {}, { ...idle, headers: IN_BACKGROUND }))).toBe('ok');
    await active.balance();
    site.advanceClock(11 * MINUTE);
    await idles.closed();
    expect(idles.events.at(-1)).toEqual(ENDED);
    expect(await outcomeOf(site.call('walletBalance', {}, idle))).toBe('session.expired');
    await writeToInbox(active);
    await actives.told('inbox');
  });
});

describe("the back office's stream", () => {
  test('tells each role of its own queues, and follows a change of role', async () => {
    const member = await sites.main.newMember();
    const site = await quietReplica();
    const [support, marketing] = [await newStaff(site, 'support'), await newStaff(site, 'marketing')];
    const [supports, marketings] = [await openOfficeStream(site, support), await openOfficeStream(site, marketing)];
    await writeToSupport(member);
    const pictures = [pictureFile(await blankImage().jpeg().toBuffer())];
    expect(await outcomeOf(sendApplication(site, member, 'demo-thank-you', { remarks: 'Hi', pictures }))).toBe('ok');
    expect(await supports.told('applications')).toEqual(['applications', 'chats']);
    expect(await marketings.told('applications')).toEqual(['applications']);

    await site.db.update(staffAccounts).set({ role: 'support' }).where(eq(staffAccounts.id, marketing.id));
    await marketings.told('session');
    const changeChats = () => site.db.execute(sql`update chat_threads set assignee = null`);
    await expect.poll(() => changeChats().then(marketings.topics), UNTIL_TOLD).toContain('chats');
    await support.ask('staffLogout');
    await supports.closed();
    expect(supports.events.at(-1)).toEqual(ENDED);
  });

  test("needs the office's cookie and origin, and keeps no session alive", async () => {
    const site = await sites.replica();
    const [staff, member] = [await newStaff(site), await site.newMember()];
    expect((await openStream(site, { ...member, path: '/wps/staff/live' })).status).toBe(401);
    expect((await openOfficeStream(site, member)).events).toEqual([ENDED]);
    expect((await openOfficeStream(site, staff, { 'Sec-Fetch-Site': 'cross-site' })).status).toBe(403);
    site.advanceClock(HOUR);
    const stream = await openOfficeStream(site, staff);
    expect(await outcomeOf(staff.call('staffAdjustments', {}, { headers: IN_BACKGROUND }))).toBe('ok');
    site.advanceClock(HOUR + MINUTE);
    await stream.closed();
    expect(await outcomeOf(staff.call('staffSession'))).toBe('session.expired');
  });
});

describe('the work that streams cause is bounded', () => {
  test('by address, by account and in all, and a closed stream frees its place', async () => {
    const site = await sites.replica({ ...BEHIND_PROXY, limits: { streams: { total: 5, address: 2, account: 2 } } });
    const from = (last) => openStream(site, fromAddress(`198.51.100.${last}`));
    const [first] = [await from(1), await from(1)];
    expect(await from(1)).toMatchObject({ status: 429, headers: { 'retry-after': '30' } });
    const member = await site.newMember();
    const [oldest, newer, newest] = [
      await openStream(site, member),
      await openStream(site, member),
      await openStream(site, member),
    ];
    await oldest.closed();
    await writeToInbox(member);
    await Promise.all([newer.told('inbox'), newest.told('inbox')]);
    expect([(await from(2)).status, (await from(3)).status]).toEqual([200, 503]);
    first.close();
    await expect.poll(async () => (await from(1)).status, UNTIL_TOLD).toBe(200);
  });

  test('a reader that takes nothing is cut off before much is held for it', () => {
    const stalled = new Writable({ write() {} });
    let held = 0;
    for (let sent = 0; sent < 1000 && !stalled.destroyed; sent++) {
      held = stalled.writableLength;
      sendNews(stalled, { topics: ['balance'] });
    }
    expect(stalled.destroyed).toBe(true);
    expect(held).toBeLessThan(MAX_UNSENT_BYTES + 100);
  });

  test('apps that ask for changed content together share one reading of it, which is not stale', async () => {
    const moment = new Date();
    const { database, shell } = sites.main;
    const site = await startSite({ database, shell, now: () => moment });
    const titles = async () => (await site.call('bannerList', { groupName: 'm_home' })).value.banners[0].title;
    await titles();
    await changeBanners('Newer');
    await site.call('systemStatus');
    const select = vi.spyOn(site.db, 'select');
    const answers = await Promise.all(Array.from({ length: 40 }, titles));
    const reads = select.mock.calls.length;
    select.mockRestore();
    await site.close();
    expect([[...new Set(answers)], reads]).toEqual([['Newer'], 1]);
  });
});
