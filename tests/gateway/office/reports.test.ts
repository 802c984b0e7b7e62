import { randomUUID } from 'node:crypto';
import { desc, eq, sql } from 'drizzle-orm';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { switchDemoFigures } from '#server/demo/figures/switch-figures.ts';
import { memberVisits } from '#server/identity/visits/tables.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { defineJob } from '#server/platform/jobs/job.ts';
import { runAndRecord } from '#server/platform/jobs/run-job.ts';
import { addDays, DAY_MS, dayIn, HOUR_MS, MINUTE_MS } from '#server/platform/time.ts';
import { countSaferPlay } from '#server/reports/roll-up/count-safer-play.ts';
import { rollUp } from '#server/reports/roll-up/roll-up.ts';
import { ROWS_PER_STEP } from '#server/reports/roll-up/step.ts';
import { rollUpProgress } from '#server/reports/tables.ts';
import { promotions } from '#server/rewards/tables.ts';
import { staffLog } from '#server/staff/tables.ts';
import { post } from '#server/wallet/ledger.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { PASSWORD, uniqueName } from '#tests/support/gateway/site.ts';
import { sendApplication } from '#tests/support/gateway/uploads.ts';
import {
  advanceTime,
  advanceToNextNoon,
  newPlayer,
  shareVendorSite,
  site,
  staff,
  STARTING_BALANCE,
} from '#tests/support/gateway/vendor.ts';

shareVendorSite();
// The tests move the clock by months, in which this promotion would end.
beforeAll(async () => {
  await site.db.update(promotions).set({ endsAt: null }).where(eq(promotions.id, 'demo-thank-you'));
});
// Each test starts on a day of its own. Bangkok's midnight is 12 hours later, at 17:00 UTC.
beforeEach(advanceToNextNoon);

const HOME_SCREEN = { Device: 'OTHERS' };
const NATIVE_APP = { ...HOME_SCREEN, 'User-Agent': 'Mozilla/5.0 LanternApp/2' };

const today = () => dayIn('Asia/Bangkok', site.now());
const advanceToLastMinutes = () => advanceTime(12 * HOUR_MS - 10 * MINUTE_MS);
const advancePastMidnight = () => advanceTime(11 * MINUTE_MS);

async function report(period = { days: 1 }) {
  await site.jobs.run(rollUp);
  return (await newStaff(site, 'analyst')).ask('staffReport', period);
}
const figuresToday = async () => (await report()).days[0];

async function signUp(registerMethod = 'H5', headers = {}) {
  const account = { username: uniqueName(), password: PASSWORD, confirmPassword: PASSWORD, registerMethod };
  const { token } = (await site.call('register', account, { headers })).value;
  return { call: (name, input = {}, sent = headers) => site.call(name, input, { token, headers: sent }) };
}

const visitsOf = ({ userId }) =>
  site.db.select().from(memberVisits).where(eq(memberVisits.memberId, userId)).orderBy(memberVisits.day);

describe('visits', () => {
  test('sign-ups, active members, installs and launches are counted by device, and a trial only launches', async () => {
    const launch = (member) => member.call('launchGame', { gameId: 'rising-lantern' });
    const browser = await signUp();
    await Promise.all([launch(browser), launch(browser)]);
    await browser.call('launchGame', { gameId: 'no-such-game' });
    await launch(await signUp('PWA', HOME_SCREEN));
    await launch(await signUp('WEBCLIP', HOME_SCREEN));
    await launch(await signUp('APP', NATIVE_APP));
    const trial = (await site.call('startTrial')).value;
    await site.call('launchGame', { gameId: 'rising-lantern' }, trial);

    const installs = { PWA: 1, WEBCLIP: 1, APP: 1 };
    const figures = await figuresToday();
    expect(figures).toMatchObject({ day: today(), isDemo: false, isRecorded: true });
    expect([figures.signUps, figures.active, figures.installs, figures.launches]).toEqual([
      { H5: 1, ...installs },
      { H5: 1, ...installs },
      installs,
      { H5: 3, ...installs },
    ]);
  });

  test('a member who installs during a day counts once, under what the app says, and installs only once', async () => {
    const member = await signUp();
    expect((await figuresToday()).active).toEqual({ H5: 1 });
    await member.call('walletBalance', {}, HOME_SCREEN);
    expect((await figuresToday()).installs).toEqual({ PWA: 1 });
    await member.call('renewSession', { device: 'WEBCLIP' }, HOME_SCREEN);
    await member.call('launchGame', { gameId: 'rising-lantern' }, HOME_SCREEN);
    await member.call('walletBalance');
    expect(await figuresToday()).toMatchObject({
      active: { H5: 0, PWA: 0, WEBCLIP: 1 },
      installs: { PWA: 0, WEBCLIP: 1 },
      launches: { WEBCLIP: 1 },
    });

    advanceTime(DAY_MS);
    await member.call('walletBalance', {}, NATIVE_APP);
    const { active, installs } = await figuresToday();
    expect([active, installs]).toEqual([{ APP: 1 }, {}]);
  });

  test("the day ends at the brand's midnight, and play counts as a visit where polling does not", async () => {
    advanceToLastMinutes();
    const [player, idle, returning] = [await newPlayer(), await signUp(), await signUp()];
    advancePastMidnight();
    await player.round(100);
    await returning.call('renewSession');
    expect((await idle.call('realityCheck')).success).toBe(true);
    const { days } = await report({ days: 2 });
    expect(days.map(({ active, signUps }) => [active, signUps])).toEqual([
      [{ H5: 3 }, { H5: 3 }],
      [{ H5: 2 }, {}],
    ]);
    expect([days[1].cohort[1], days[1].retained]).toEqual([3, { 1: 2 }]);
  });

  test("only a day's first request writes a visit", async () => {
    const member = await signUp();
    advanceTime(DAY_MS);
    const insert = vi.spyOn(site.db, 'insert');
    onTestFinished(() => insert.mockRestore());
    for (const name of ['walletBalance', 'memberInfo', 'walletBalance']) await member.call(name);
    expect(insert.mock.calls.filter(([table]) => table === memberVisits)).toHaveLength(1);
  });

  test('retention counts those who come on exactly that day, though the job ran on none of the days', async () => {
    advanceTime(31 * DAY_MS);
    const members = [await signUp(), await signUp(), await signUp(), await signUp()];
    let age = 0;
    for (const [nextAge, count] of [
      [1, 3],
      [6, 4],
      [7, 2],
      [30, 1],
    ]) {
      advanceTime((nextAge - age) * DAY_MS);
      age = nextAge;
      for (const member of members.slice(0, count)) await member.call('walletBalance');
    }
    const { days } = await report({ days: 31 });
    expect([1, 6, 7, 30].map((index) => [days[index].cohort, days[index].retained])).toEqual([
      [{ 1: 4 }, { 1: 3 }],
      [{}, {}],
      [{ 7: 4 }, { 7: 2 }],
      [{ 30: 4 }, { 30: 1 }],
    ]);
  });

  test('are exported, deleted after 90 days but for the install, and erased with the account', async () => {
    const [p, first] = [await newPlayer(), today()];
    advanceTime(DAY_MS);
    await site.call('walletBalance', {}, { token: p.token, headers: HOME_SCREEN });
    const { visits } = await p.read('exportAccount', { password: PASSWORD });
    expect(visits).toMatchObject([
      { day: first, device: 'H5' },
      { day: today(), device: 'PWA' },
    ]);

    await site.jobs.run(rollUp);
    const deleteOld = () => site.jobs.run(site.jobs.jobs.find(({ name }) => name === 'identity.delete-old-visits'));
    advanceTime(89 * DAY_MS);
    await deleteOld();
    expect(await visitsOf(p)).toHaveLength(2);
    advanceTime(2 * DAY_MS);
    await deleteOld();
    expect(await visitsOf(p)).toMatchObject([{ device: 'PWA', isInstall: true }]);

    await p.call('closeAccount', { password: PASSWORD });
    expect(await visitsOf(p)).toEqual([]);
    const { days } = await report({ from: first, to: addDays(first, 1) });
    expect(days).toMatchObject([{ active: { H5: 1 }, signUps: { H5: 1 } }, { installs: { PWA: 1 } }]);
  });
});

describe('coins and games', () => {
  test("coins count when they move, and a game's win on the day of its bet", async () => {
    advanceToLastMinutes();
    const [p, late, cancelled] = [await newPlayer(), `late:${randomUUID()}`, randomUUID()];
    await p.round(1000, 400);
    await p.bet({ transactionId: late, amount: 3000 });
    await p.bet({ transactionId: cancelled, roundId: 'other', amount: 700 });
    await p.topUp(10_000);
    await site.jobs.run(rollUp);
    advancePastMidnight();
    await p.win(late, { amount: 3400 });
    await p.rollback(cancelled);
    await p.setPin();
    await p.withdraw(20_000);

    const { days, games } = await report({ days: 2 });
    expect(days.map(({ coinsIn, coinsOut }) => [coinsIn, coinsOut])).toEqual([
      [{ welcome: STARTING_BALANCE, win: 400, deposit: 10_000 }, { bet: 4700 }],
      [{ win: 3400, rollback: 700 }, { withdrawal: 20_000 }],
    ]);
    const stated = expect.closeTo(0.9684, 4);
    expect(games).toEqual([
      {
        provider: 'sandbox',
        gameId: 'rising-lantern',
        name: 'Rising Lantern',
        statedReturn: { least: stated, most: stated },
        days: [{ day: days[0].day, bets: 2, stake: 4000, won: 3800 }],
      },
    ]);
  });

  test('games are ranked by their stakes over the whole period', async () => {
    const member = await newPlayer();
    async function stake(gameId, amount) {
      const { gameToken: token } = await member.launch(gameId);
      expect(await member.bet({ token, gameId, amount })).toMatchObject({ success: true });
    }
    await stake('rising-lantern', 500);
    await stake('backyard-baccarat', 300);
    advanceTime(DAY_MS);
    await stake('backyard-baccarat', 300);
    const { games } = await report({ days: 2 });
    expect(games.map(({ gameId }) => gameId)).toEqual(['backyard-baccarat', 'rising-lantern']);
    expect(games[0].statedReturn).toEqual({ least: expect.closeTo(0.8667, 3), most: expect.closeTo(0.9997, 3) });
  });

  test('an interrupted run, and runs that overlap, still count each entry once', async () => {
    const p = await newPlayer();
    await site.jobs.run(rollUp);
    for (const amount of [10_000, 20_000, 40_000]) {
      await p.topUp(amount);
      // Rolled-back transactions leave such gaps. These put each top-up in a step of its own.
      await site.db.execute(
        sql`select nextval('ledger_transactions_id_seq') from generate_series(1, ${ROWS_PER_STEP})`,
      );
    }
    const countedId = async () => (await site.db.select().from(rollUpProgress))[0].ledgerId;
    const before = await countedId();
    // One step finds no events, one no visits, and one counts a part of the ledger.
    let steps = 0;
    const stopsAfterThree = {
      throwIfAborted() {
        if (++steps > 3) throw new Error('Stopped');
      },
    };
    await expect(site.jobs.run(rollUp, undefined, stopsAfterThree)).rejects.toThrow('Stopped');
    expect(await countedId()).toBe(before + ROWS_PER_STEP);
    await Promise.all([site.jobs.run(rollUp), site.jobs.run(rollUp)]);
    expect((await figuresToday()).coinsIn.deposit).toBe(70_000);
  });

  test.runIf(process.env.TEST_DATABASE_URL)('an entry that commits after a later one is still counted', async () => {
    const [slow, quick] = [await newPlayer(), await newPlayer()];
    let running = Promise.resolve();
    await site.db.transaction(async (tx) => {
      const posting = { key: randomUUID(), kind: 'rebate', memberId: slow.userId, against: 'promotions', amount: 7 };
      await post(tx, { ...posting, at: site.now() });
      await quick.topUp(10_000);
      const execute = vi.spyOn(site.jobs.context.db, 'execute');
      onTestFinished(() => execute.mockRestore());
      running = site.jobs.run(rollUp);
      await vi.waitUntil(() => execute.mock.calls.length > 1, { timeout: 20_000 });
    });
    await running;
    expect((await figuresToday()).coinsIn).toMatchObject({ rebate: 7, deposit: 10_000 });
  });

  test('all days together add up to the balances', async () => {
    await site.jobs.run(rollUp);
    const [{ counted, held }] = await rowsOf(
      site.db,
      sql`select (select sum(balance) from wallets)::text as held,
        (select sum(case metric when 'coinsIn' then value when 'coinsOut' then -value end)
          from daily_figures where not is_demo)::text as counted`,
    );
    expect(counted).toBe(held);
  });
});

test('a promotion counts its joins, its applications, their decisions and its coins', async () => {
  const [one, other] = [await newPlayer(), await newPlayer()];
  for (const p of [one, one, other]) await p.call('joinPromotion', { promotionId: 'demo-sign-in' });
  for (const p of [one, other]) await sendApplication(site, p, 'demo-thank-you', {});
  const first = today();
  advanceTime(DAY_MS);
  const [approved, rejected] = (await staff('applications list')).applications.map(({ id }) => String(id));
  await staff('applications approve', { id: approved });
  await staff('applications reject', { id: rejected, reason: 'Not this time.' });

  const { promotions: counted } = await report({ days: 2 });
  expect(Object.fromEntries(counted.map(({ id, days }) => [id, days]))).toEqual({
    'demo-sign-in': [{ day: first, counts: { joined: 2, coins: 40_000 } }],
    'demo-thank-you': [
      { day: first, counts: { pending: 2 } },
      { day: today(), counts: { approved: 1, rejected: 1, coins: 25_000 } },
    ],
  });
  expect(counted.map(({ title }) => title)).not.toContain(null);
});

test('limits and breaks are counted when they change, and while they are in force', async () => {
  const [careful, resting, excluded] = [await signUp(), await signUp(), await signUp()];
  for (const amount of [10_000, 10_000, 5000, null, null]) {
    await careful.call('setLimit', { kind: 'loss', period: 'day', amount });
  }
  for (const minutes of [30, 60]) await careful.call('setReminder', { minutes });
  for (const days of [1, 1]) await resting.call('takeBreak', { days });
  await excluded.call('takeBreak', { days: 183 });
  await site.jobs.run(countSaferPlay);
  advanceTime(2 * DAY_MS);
  await site.jobs.run(countSaferPlay);

  const { days } = await report({ days: 3 });
  expect(days[0].saferPlayChanges).toEqual({ limitLowered: 2, limitRaised: 1, reminder: 1, timeOut: 1, exclusion: 1 });
  expect(days.map(({ saferPlayInForce }) => saferPlayInForce)).toEqual([
    { limit: 1, reminder: 1, timeOut: 1, exclusion: 1 },
    {},
    { limit: 0, reminder: 1, timeOut: 0, exclusion: 1 },
  ]);
});

test('a period ends today at the latest, runs forward and lasts a year at most, and only an export is logged', async () => {
  const analyst = await newStaff(site, 'analyst');
  const refused = [{ from: addDays(today(), 1) }, { from: addDays(today(), -366) }, { to: '0001-01-01' }];
  for (const period of refused) {
    expect((await analyst.call('staffReport', period)).errorCode).toBe('staff.report_period_invalid');
  }
  const period = { from: addDays(today(), -365), to: addDays(today(), 5) };
  const read = await analyst.ask('staffReport', period);
  expect([read.to, read.days.length]).toEqual([today(), 366]);
  expect(await analyst.ask('staffExportReport', { ...period, sheet: 'retention' })).toEqual(read);
  const logged = await site.db
    .select()
    .from(staffLog)
    .where(eq(staffLog.staffId, analyst.id))
    .orderBy(desc(staffLog.id));
  expect(logged).toMatchObject([{ command: 'reports/export', isRead: true, arguments: { sheet: 'retention' } }]);
});

test("the demo's 30 days are marked, and removing them leaves the real figures", async () => {
  await signUp();
  advanceTime(DAY_MS);
  await switchDemoFigures(site.db, false, today());
  const real = await report({ days: 32 });
  expect(real.days.filter(({ isDemo }) => isDemo)).toEqual([]);

  await switchDemoFigures(site.db, true, today());
  const demo = await report({ days: 32 });
  expect(demo.days.map(({ isDemo }) => isDemo)).toEqual([false, ...Array(30).fill(true), false]);
  expect(demo.days[30].signUps.H5).toBeGreaterThan(real.days[30].signUps.H5);
  expect(demo.games.filter(({ name, gameId }) => name === gameId)).toEqual([]);
  expect(demo.promotions.filter(({ title }) => title === null)).toEqual([]);

  await switchDemoFigures(site.db, false, today());
  expect({ ...(await report({ days: 32 })), countedUntil: real.countedUntil }).toEqual(real);
});

describe('the overview', () => {
  const overviewAs = async (role) => (await newStaff(site, role)).ask('staffOverview');

  test('has today last, and the work that each role may do', async () => {
    const p = await newPlayer();
    await p.call('sendChatMessage', { text: 'Hello', idempotencyKey: randomUUID() });
    await sendApplication(site, p, 'demo-thank-you', {});
    const startedAt = site.now().toISOString();
    await site.jobs.run(rollUp);

    const { days, waiting, countedUntil } = await overviewAs('admin');
    expect(days.at(-1)).toMatchObject({ day: today(), active: { H5: 1 }, launches: { H5: 1 } });
    expect(countedUntil >= startedAt).toBe(true);
    expect(waiting).toEqual({ chats: 1, applications: 1, adjustments: 0 });
    expect((await overviewAs('support')).waiting).toEqual({ chats: 1, applications: 1 });
    expect((await overviewAs('marketing')).waiting).toEqual({ applications: 1 });
    expect((await overviewAs('analyst')).waiting).toEqual({});
  });

  test('shows a failed job until a day after, if it runs well again, and its cause only to an admin', async () => {
    const failing = defineJob({ name: rollUp.name, run: () => Promise.reject(new Error('The disk is full')) });
    await runAndRecord(site.jobs.context, failing);
    expect(site.errors.splice(0)).toHaveLength(1);
    const failure = { name: rollUp.name, state: 'failed', cause: expect.stringContaining('The disk is full') };
    expect((await overviewAs('admin')).failedJobs).toMatchObject([failure]);
    expect((await overviewAs('support')).failedJobs).toMatchObject([{ ...failure, cause: null }]);

    advanceTime(MINUTE_MS);
    await runAndRecord(site.jobs.context, rollUp);
    expect((await overviewAs('admin')).failedJobs).toMatchObject([{ ...failure, state: 'recovered' }]);
    advanceTime(DAY_MS);
    expect((await overviewAs('admin')).failedJobs).toEqual([]);
  });
});
