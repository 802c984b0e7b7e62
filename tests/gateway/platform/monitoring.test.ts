import { sql } from 'drizzle-orm';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { serveMetrics } from '#server/cli/serve-metrics.ts';
import { deleteOldReports } from '#server/monitoring/app-reports/delete-old-reports.ts';
import { KEPT_RELEASES, KINDS_OF_ERROR } from '#server/monitoring/app-reports/receive-report.ts';
import { REPORTS_PER_MINUTE } from '#server/monitoring/app-reports/report-limits.ts';
import { checkLedgerDaily } from '#server/monitoring/check-ledger.ts';
import { appErrors, appMeasures, appReleases } from '#server/monitoring/tables.ts';
import { backups } from '#server/platform/backup/tables.ts';
import { createQueues } from '#server/platform/jobs/create-queues.ts';
import { sendJob } from '#server/platform/jobs/queue.ts';
import { runAndRecord } from '#server/platform/jobs/run-job.ts';
import { sendPush } from '#server/push/send-push.ts';
import { USER_AGENTS } from '#tests/support/browser/browser.ts';
import {
  BEHIND_PROXY,
  concurrentOutcomes,
  fromAddress,
  HOUR,
  MINUTE,
  useSites,
} from '#tests/support/gateway/account-sites.ts';
import { dump } from '#tests/support/gateway/dump.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { gate } from '#tests/support/gateway/own-jobs.ts';
import { uniqueMobile } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { openStream } from '#tests/support/gateway/streams.ts';
import { startPushService } from '#tests/support/servers/push-service.ts';
import { startSmsServer } from '#tests/support/servers/sms-server.ts';

const sites = useSites();

describe('metrics', () => {
  const LOOPBACK = { metrics: { host: '127.0.0.1', port: 0 } };

  /** A replica with metrics. `scrape` gives each series' value by its name and labels. */
  async function watchedSite(settings = {}, options = {}, database = sites.main.database) {
    const metrics = await serveMetrics(LOOPBACK, database, 'test');
    onTestFinished(metrics.close);
    metrics.serve();
    const site = await sites.replica(settings, { ...options, meter: metrics.meter });
    async function scrape() {
      const lines = (await (await fetch(metrics.url)).text()).matchAll(/^(\w\S*) (\S+)$/gm);
      return Object.fromEntries([...lines].map(([, series, value]) => [series, Number(value)]));
    }
    return Object.assign(site, { scrape, metricsUrl: metrics.url });
  }

  test('count calls by name and outcome, and no label holds anything that a caller sent', async () => {
    const site = await watchedSite();
    const member = await site.newMember();
    await member.balance();
    await site.call('walletBalance');
    await site.call('gameList', { gameName: 'private' });
    for (const path of ['/wps/private', '/wps/private/2', '/studio/api/private', '/private.txt', '/healthz']) {
      await fetch(site.url + path);
    }
    await openStream(site, member);

    const series = await site.scrape();
    expect(Object.fromEntries(Object.entries(series).filter(([name]) => name.startsWith('lantern_calls')))).toEqual({
      'lantern_calls_total{call="register",outcome="ok"}': 1,
      'lantern_calls_total{call="walletBalance",outcome="ok"}': 1,
      'lantern_calls_total{call="walletBalance",outcome="session.required"}': 1,
      'lantern_calls_total{call="gameList",outcome="ok"}': 1,
      'lantern_calls_total{call="other",outcome="refused"}': 2,
      'lantern_calls_total{call="studio",outcome="refused"}': 1,
      'lantern_calls_total{call="file",outcome="refused"}': 1,
      'lantern_calls_total{call="stream",outcome="ok"}': 1,
    });
    expect(series).toMatchObject({
      'lantern_call_duration_seconds_count{call="walletBalance"}': 2,
      lantern_streams_open: 1,
      lantern_database_up: 1,
    });
    expect(series.lantern_event_loop_busy_seconds_total).toBeGreaterThan(0);
    expect(series.lantern_pool_connections_limit).toBe(site.database.isEmbedded ? undefined : 10);
    expect(Object.keys(series).join()).not.toMatch(new RegExp(`private|127\\.0|${member.username}|${member.token}`));
    expect(await (await fetch(`${site.url}/metrics`)).text()).not.toContain('lantern_');
  });

  test('show a queue while it is full, and the call that it refuses', async () => {
    const [entered, released] = [gate(), gate()];
    const outbox = { push: () => (entered.open(), released.opened) };
    const site = Object.assign(await watchedSite({ limits: { queues: { other: 1 } } }), { outbox });
    const captcha = await site.solvedCaptcha();
    const sending = site.call('sendSmsCode', { mobileNum: uniqueMobile(), purpose: 'register', ...captcha });
    await entered.opened;
    await site.call('jackpotPool');
    expect(await site.scrape()).toMatchObject({
      'lantern_queue_places_taken{queue="other"}': 1,
      'lantern_queue_places_limit{queue="other"}': 1,
      'lantern_calls_total{call="jackpotPool",outcome="server.busy"}': 1,
    });
    released.open();
    await sending;
    expect(await site.scrape()).toMatchObject({ 'lantern_queue_places_taken{queue="other"}': 0 });
  });

  test('count sends by channel and outcome', async () => {
    const [sms, push] = await Promise.all([startSmsServer(), startPushService()]);
    for (const server of [sms, push]) onTestFinished(server.close);
    const site = await watchedSite({ ...sms.settings, push: push.settings }, { secrets: sms.secrets });
    for (const down of [false, true, true]) {
      sms.down = down;
      await site.call('sendSmsCode', {
        mobileNum: uniqueMobile(),
        purpose: 'register',
        ...(await site.solvedCaptcha()),
      });
    }
    expect(site.errors.splice(0)).toHaveLength(2);
    const { subscription, answers } = push.newDevice('');
    answers.push({ status: 201 }, { status: 410 });
    const device = { endpoint: subscription.endpoint, ...subscription.keys, origin: site.url, language: 'en' };
    const notification = {
      title: 'Hi',
      body: '',
      path: '/',
      tag: 'a',
      badge: 0,
      urgency: 'low',
      expiresAt: site.now(),
    };
    for (const attempts of [0, 0]) await sendPush(site.jobs.context, device, notification, attempts);
    expect(await site.scrape()).toMatchObject({
      'lantern_sends_total{channel="sms",outcome="sent"}': 1,
      'lantern_sends_total{channel="sms",outcome="failed"}': 2,
      'lantern_sends_total{channel="push",outcome="sent"}': 1,
      'lantern_sends_total{channel="push",outcome="gone"}': 1,
      'lantern_sends_total{channel="mail",outcome="failed"}': 0,
    });
  });

  test('show a job that waits, fails and recovers, and the last backup', async () => {
    const site = await watchedSite();
    const job = { name: 'test.work', run: () => Promise.reject(new Error('The disk is full')) };
    await createQueues(site.db, [job]);
    await sendJob(site.db, job);
    await runAndRecord(site.jobs.context, job);
    expect(site.errors.splice(0)).toHaveLength(1);
    expect(await site.scrape()).toMatchObject({
      'lantern_job_runs_due{name="test.work"}': 1,
      'lantern_job_runs_total{name="test.work",outcome="failed"}': 1,
      'lantern_job_last_run_failed{name="test.work"}': 1,
      lantern_backup_timestamp_seconds: 0,
    });
    site.advanceClock(MINUTE);
    await runAndRecord(site.jobs.context, { ...job, run: () => Promise.resolve() });
    await site.db.insert(backups).values({ madeAt: new Date(5000), file: 'a', bytes: 1, isScheduled: false });
    expect(await site.scrape()).toMatchObject({
      'lantern_job_last_run_failed{name="test.work"}': 0,
      lantern_backup_timestamp_seconds: 5,
    });
  });

  test('the daily check finds a broken ledger, a restart does not repeat it, and the command clears it', async () => {
    const site = await watchedSite();
    const brokenRules = async () => (await site.scrape()).lantern_ledger_broken_rules;
    const addCoins = (amount) => site.db.execute(sql`update wallets set balance = balance + ${amount}`);
    expect([site, sites.main].map(({ jobs }) => jobs.jobs.some(({ name }) => name === checkLedgerDaily.name))).toEqual([
      true,
      false,
    ]);
    expect(await brokenRules()).toBeUndefined();
    await site.jobs.run(checkLedgerDaily);
    await addCoins(1);
    await site.jobs.run(checkLedgerDaily);
    expect(await brokenRules()).toBe(0);
    site.advanceClock(24 * HOUR);
    await site.jobs.run(checkLedgerDaily);
    expect([await brokenRules(), site.errors.pop().message]).toEqual([1, expect.stringContaining('does not add up')]);
    await addCoins(-1);
    await asStaff(site, 'ledger check');
    expect(await brokenRules()).toBe(0);
  });

  test('are still served when the database fails, with its last values', async () => {
    const site = await watchedSite();
    await asStaff(site, 'ledger check');
    await site.scrape();
    await site.db.execute(sql`alter table job_runs rename to away`);
    const series = await site.scrape();
    await site.db.execute(sql`alter table away rename to job_runs`);
    expect(series).toMatchObject({ lantern_database_up: 0, lantern_ledger_broken_rules: 0, lantern_streams_open: 0 });
    expect(await site.scrape()).toMatchObject({ lantern_database_up: 1 });
  });

  test('a port that is taken is named', async () => {
    const metrics = { host: '127.0.0.1', port: Number(new URL(sites.main.url).port) };
    await expect(serveMetrics({ metrics }, sites.main.database, 'test')).rejects.toThrow(/another METRICS_PORT/);
  });
});

describe("the app's reports", () => {
  const ERROR = { name: 'TypeError', phrase: 'is not a function', screen: '/m/home', frames: ['app-x1.js:1:200'] };
  const ANDROID = { headers: { 'User-Agent': USER_AGENTS.android } };
  const IPHONE = { headers: { 'User-Agent': USER_AGENTS.safari26 } };

  /** A replica that serves a build of this name. */
  async function serving(release, settings = {}) {
    const { shell } = sites.main;
    const site = await sites.replica(settings, { shell: { ...shell, build: { ...shell.build, release } } });
    return Object.assign(site, {
      report: (fields = {}, options = {}) => site.call('appReport', { release, isNewLoad: true, ...fields }, options),
      health: async (query = {}) => (await newStaff(site, 'analyst')).ask('staffAppHealth', query),
    });
  }

  beforeEach(async () => {
    await sites.main.db.delete(appReleases);
  });

  test('are summed by release and platform, and an app that has not updated reports under its own release', async () => {
    await (await serving('old')).report({ vitals: { LCP: 900 } }, ANDROID);
    const site = await serving('new');
    site.advanceClock(MINUTE);
    for (const LCP of [1234, 2500, 2501]) await site.report({ vitals: { LCP, CLS: 0.1 } }, ANDROID);
    await site.report({ vitals: { LCP: 1e12 }, isFirstError: true, errors: [ERROR] }, IPHONE);
    await site.report({ isNewLoad: false, errors: [ERROR] }, ANDROID);
    await site.report({ release: 'old' }, ANDROID);

    const { releases, errors } = await site.health();
    expect(releases).toMatchObject([
      {
        name: 'new',
        isCurrent: true,
        loads: 4,
        failedLoads: 1,
        vitals: [
          { vital: 'LCP', samples: 4, p75: 2600, good: 2, poor: 1 },
          { vital: 'CLS', samples: 3, p75: 0.1, good: 3, poor: 0 },
        ],
      },
      { name: 'old', isCurrent: false, loads: 2, failedLoads: 0, vitals: [{ p75: 900 }] },
    ]);
    expect(errors).toMatchObject([{ ...ERROR, count: 2, lastDay: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) }]);
    expect(await site.health({ platform: 'ios' })).toMatchObject({
      releases: [{ loads: 1, vitals: [{ p75: 60_000 }] }, { loads: 0 }],
      errors: [{ count: 1 }],
    });
    expect(await site.health({ release: 'old' })).toMatchObject({ release: 'old', errors: [] });
  });

  test('leave nothing of their sender in any table', async () => {
    const site = await serving('new', BEHIND_PROXY);
    const { token } = await site.newMember();
    const before = await dump(site.db);
    const errors = [{ ...ERROR, phrase: '"somchai" is not valid JSON', stack: 'somchai' }];
    await site.report({ errors, username: 'somchai' }, { token, ...fromAddress('198.51.100.7') });
    const { app_releases, app_measures, app_errors, ...rest } = await dump(site.db);
    expect(before).toMatchObject(rest);
    expect(JSON.stringify([app_releases, app_measures, app_errors])).not.toMatch(/somchai|198\.51/);
    expect((await site.health()).errors).toMatchObject([{ phrase: 'is not valid JSON' }]);
  });

  test.each([
    [{ errors: [{ ...ERROR, screen: '/m/search?text=a' }] }, 'errors.0.screen'],
    [{ errors: [{ ...ERROR, frames: ['https://example.com/a.js:1:1'] }] }, 'errors.0.frames.0'],
    [{ errors: Array(6).fill(ERROR) }, 'errors'],
    [{ vitals: { LCP: -1 } }, 'vitals.LCP'],
  ])('are refused with %j', async (fields, field) => {
    const answer = await sites.main.call('appReport', { release: 'new', ...fields });
    expect(answer).toMatchObject({ errorCode: 'request.invalid', message: expect.stringContaining(`${field}:`) });
  });

  test('are not counted for a release that was never served, or while they are off', async () => {
    const off = await serving('new', { site: { appReportPercent: 0 } });
    const answers = [await off.report(), await sites.main.call('appReport', { release: 'made-up', isNewLoad: true })];
    expect(answers.map(({ value }) => value)).toEqual([{ counted: false }, { counted: false }]);
    expect((await off.call('systemStatus')).value.info.appReportPercent).toBe(0);
    expect(await off.health()).toMatchObject({ samplePercent: 0, releases: [], release: null });
  });

  test('are limited by address, and those that come together stay within the kinds of error', async () => {
    const site = await serving('new', BEHIND_PROXY);
    const errorsOf = (index) => [1, 2, 3, 4].map((line) => ({ ...ERROR, frames: [`app.js:${line}:${index}`] }));
    const outcomes = await concurrentOutcomes(REPORTS_PER_MINUTE.address + 1, (index) =>
      site.report({ errors: errorsOf(index) }, fromAddress('198.51.100.1')),
    );
    expect(outcomes.filter((outcome) => outcome !== 'ok')).toEqual(['request.rate_limited']);
    expect((await site.report({}, fromAddress('198.51.100.2'))).success).toBe(true);
    expect(await site.db.$count(appErrors)).toBe(KINDS_OF_ERROR);
    expect(await site.health()).toMatchObject({ hasMoreErrors: true, releases: [{ loads: 31 }] });
  });

  test('are kept for the latest releases, and for 28 days', async () => {
    const site = await serving('new');
    const earlier = Array.from({ length: KEPT_RELEASES }, (_, at) => ({ name: `old${at}`, firstSeenAt: new Date(at) }));
    await site.db.insert(appReleases).values(earlier);
    await site.report({ release: 'old0', errors: [ERROR] });
    await site.report({ errors: [ERROR] });
    const rowsAfter = async (days) => {
      site.advanceClock(days * 24 * HOUR);
      await site.jobs.run(deleteOldReports);
      return Promise.all([appReleases, appMeasures, appErrors].map((table) => site.db.$count(table)));
    };
    expect([await rowsAfter(26), await rowsAfter(2)]).toEqual([
      [KEPT_RELEASES, 1, 1],
      [KEPT_RELEASES, 0, 0],
    ]);
  });
});
