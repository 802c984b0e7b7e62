import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { desc, eq, sql } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WEB_CLIP_PATH } from '#contract/site/install.ts';
import { SETTING_KEYS } from '#contract/staff/setting-keys.ts';
import { writeShell } from '#server/cli/commands/shell.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { clusterFolder } from '#server/platform/db/cluster-folder.ts';
import { media } from '#server/platform/media/tables.ts';
import { DAY_MS } from '#server/platform/time.ts';
import { settingOverrides } from '#server/site/tables.ts';
import { deleteUnusedPictures } from '#server/staff/import-export/unused-pictures.ts';
import { serveStaffSocket } from '#server/staff/socket.ts';
import { staffLog } from '#server/staff/tables.ts';
import { BEHIND_PROXY, fromAddress, outcome, useSites } from '#tests/support/gateway/account-sites.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { newStaff, staffCall } from '#tests/support/gateway/office.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { blankImage, pictureFile } from '#tests/support/gateway/uploads.ts';

const sites = useSites();
let admin;
let other;
beforeAll(async () => {
  admin = await newStaff(sites.main);
  other = await startSite({ database: sites.main.database, shell: sites.main.shell, settings: BEHIND_PROXY });
});
afterEach(async () => {
  await sites.main.db.delete(settingOverrides);
  expect(other.errors.splice(0)).toEqual([]);
});
afterAll(() => other.close());

const onReplica = (site, name, input = {}, options = {}) =>
  staffCall(site.url, name, input, { token: admin.token, ...options });
const settingOf = async (key, site = sites.main) =>
  (await onReplica(site, 'staffSettings')).value.settings.find((row) => row.key === key);

/** Saves values as an editor who has just read them. `undefined` undoes an override. */
async function change(values) {
  const { settings } = await admin.ask('staffSettings');
  const versionOf = (key) => settings.find((row) => row.key === key)?.version ?? '';
  const changes = Object.entries(values).map(([key, value]) => ({ key, value, version: versionOf(key) }));
  return admin.call('staffChangeSettings', { changes });
}

async function uploadLogo() {
  const form = new FormData();
  form.set('use', 'logo');
  form.set('picture', pictureFile(await blankImage(64, 64).png().toBuffer(), 'logo.png', 'image/png'));
  return (await admin.ask('staffUploadPicture', form)).address;
}

const lastLogged = async () => (await sites.main.db.select().from(staffLog).orderBy(desc(staffLog.id)).limit(1))[0];
const infoOn = async (site) => (await site.call('systemStatus')).value.info;
const textOn = async (site, path) => (await fetch(site.url + path)).text();

describe('an override', () => {
  test('holds on another replica at once, is marked and logged, and can be undone', async () => {
    expect((await change({ 'wallet.welcomeCoins': 250 })).success).toBe(true);
    expect(await lastLogged()).toMatchObject({
      actor: admin.username,
      before: { 'wallet.welcomeCoins': 5000 },
      after: { 'wallet.welcomeCoins': 250 },
    });
    expect(await (await other.newMember()).balance()).toBe(25_000);
    expect(await settingOf('wallet.welcomeCoins', other)).toMatchObject({
      value: 250,
      fileValue: 5000,
      override: { by: admin.username, isIgnored: false },
      bounds: { min: 0, max: 1_000_000 },
    });

    await change({ 'wallet.welcomeCoins': undefined });
    expect((await lastLogged()).after).toEqual({ 'wallet.welcomeCoins': 5000 });
    expect(await (await other.newMember()).balance()).toBe(500_000);
    expect((await settingOf('wallet.welcomeCoins')).override).toBeUndefined();
  });

  test("that repeats the file's value is not stored, and every key takes the file's own value", async () => {
    const { settings } = await admin.ask('staffSettings');
    const unset = settings.filter(({ fileValue }) => fileValue === undefined).map(({ key }) => key);
    expect(unset).toEqual([
      'brand.colors.accent',
      'brand.colors.background',
      'brand.firstYear',
      'brand.logo',
      'brand.icon',
    ]);
    expect(settings).toHaveLength(SETTING_KEYS.length);
    const saved = await change(Object.fromEntries(settings.map(({ key, fileValue }) => [key, fileValue])));
    expect([outcome(saved), await sites.main.db.select().from(settingOverrides)]).toEqual(['ok', []]);
  });

  test('of flags and contacts replaces the answers that a replica holds in memory', async () => {
    const hasFeatureBuy = async () => JSON.stringify((await other.call('gameVendors')).value).includes('FeatureBuy');
    expect([(await infoOn(other)).whitelabel.MAILCEN, await hasFeatureBuy()]).toEqual([true, true]);
    const contacts = [{ type: 'PHONE', title: ' 02 000 0000 ', url: 'tel:020000000' }];
    await change({ 'whitelabel.TRIALPLAY3': false, 'games.featureBuy': false, contacts });
    expect(await infoOn(other)).toMatchObject({
      whitelabel: { TRIALPLAY3: false },
      customerService: [{ csType: 'PHONE', title: '02 000 0000' }],
    });
    expect(await hasFeatureBuy()).toBe(false);
    expect(outcome(await other.call('startTrial'))).toBe('access.feature_off');
  });

  test('of a limit holds for members, and cannot shut staff out', async () => {
    await change({ 'limits.perMinute.address': 2, 'limits.hourly.writes': 1 });
    await infoOn(other);
    const from = fromAddress('198.51.100.7');
    const outcomes = [];
    for (let tries = 0; tries < 3; tries++) outcomes.push(outcome(await other.call('captchaChallenge', {}, from)));
    expect(outcomes).toEqual(['ok', 'ok', 'request.rate_limited']);
    for (const key of ['limits.perMinute.address', 'limits.hourly.writes']) {
      const changes = [{ key, version: (await settingOf(key)).version }];
      expect(outcome(await onReplica(other, 'staffChangeSettings', { changes }, from))).toBe('ok');
    }
    await infoOn(other);
    expect(outcome(await other.call('captchaChallenge', {}, from))).toBe('ok');
  });

  test('holds for commands, which can list and undo it', async () => {
    const give = () => asStaff(sites.main, 'tickets give', { member: 'demo_member', type: ticketType });
    const [ticketType] = (await admin.ask('staffSettings')).ticketTypes;
    await change({ 'promotions.categories.TICKET': false });
    await expect(give()).rejects.toThrow(/TICKET/);
    expect((await asStaff(sites.main, 'settings list')).overrides).toMatchObject([
      { key: 'promotions.categories.TICKET', value: false, by: admin.username, problem: null },
    ]);
    await asStaff(sites.main, 'settings undo', { key: 'promotions.categories.TICKET' });
    await expect(give()).resolves.toBeDefined();
    await expect(asStaff(sites.main, 'settings undo', { key: 'brand.name' })).rejects.toThrow(/not overridden/);
  });

  test('that is no longer valid is ignored, and the site starts with the others', async () => {
    const stored = {
      'wallet.trialCoins': -1,
      'brand.logo': '/media/0.webp',
      'office.enabled': false,
      'limits.smsDaily': 7,
    };
    const stamp = { changedBy: 'earlier', changedAt: new Date() };
    const rows = Object.entries(stored).map(([key, value]) => ({ key, json: JSON.stringify(value), ...stamp }));
    await sites.main.db.insert(settingOverrides).values(rows);
    const started = await sites.replica({ wallet: { trialCoins: 30 } });
    expect(await settingOf('wallet.trialCoins', started)).toMatchObject({ value: 30, override: { isIgnored: true } });
    expect((await settingOf('limits.smsDaily', started)).value).toBe(7);
    expect(await textOn(started, '/sw.js')).toBe(sites.main.shell.files.get('/sw.js').toString());
    await change({ 'wallet.trialCoins': undefined });
    expect((await settingOf('wallet.trialCoins')).override).toBeUndefined();
  });
});

describe('a change is refused', () => {
  test.each([
    ['wallet.welcomeCoins', 1.5, 'staff.setting_invalid'],
    ['wallet.rankCoins', [10, 5], 'staff.setting_invalid'],
    ['brand.name', ' ', 'staff.setting_invalid'],
    ['brand.logo', 'server/site/app-shell/defaults/logo.svg', 'staff.setting_invalid'],
    ['brand.colors.accent', 'red;}', 'staff.setting_invalid'],
    ['brand.colors.background', '#eeeeee', 'staff.background_too_light'],
    ['contacts', [{ type: 'LINE', title: 'Us', url: 'ftp://files.example' }], 'staff.setting_invalid'],
  ])('as a whole, when %s is %j', async (key, value, errorCode) => {
    expect(await change({ 'wallet.trialCoins': 1, [key]: value })).toMatchObject({ errorCode, value: { field: key } });
    expect(await sites.main.db.select().from(settingOverrides)).toEqual([]);
  });

  test('for a key that only the file may set', async () => {
    for (const key of ['office.enabled', 'site.publicUrl', 'sms.url', 'limits.queues.other', 'brand']) {
      expect(outcome(await change({ [key]: 1 }))).toBe('request.invalid');
    }
  });

  test('when someone else has changed that setting, but not for another setting or a repeat', async () => {
    const save = (site, key, value) =>
      onReplica(site, 'staffChangeSettings', { changes: [{ key, value, version: '' }] });
    const key = 'office.approvalCoins';
    const answers = await Promise.all([save(sites.main, key, 10), save(other, key, 20)]);
    expect(answers.map(outcome).toSorted((a, b) => a.localeCompare(b))).toEqual(['ok', 'staff.edited_meanwhile']);
    const won = answers[0].success ? 10 : 20;
    expect((await settingOf(key)).value).toBe(won);
    expect([await save(other, key, won), await save(other, 'limits.chatDaily', 5)].map(outcome)).toEqual(['ok', 'ok']);
    expect(outcome(await save(other, key, undefined))).toBe('staff.edited_meanwhile');
  });
});

test('a new name, logo and colours give every replica the same new files, and undoing them gives the old', async () => {
  const fileWorker = await textOn(other, '/sw.js');
  expect(await textOn(other, '/m/help')).toContain('· Lantern</title>');
  const brand = { 'brand.name': '888', 'brand.logo': await uploadLogo(), 'brand.colors.accent': '#7c3aed' };
  await change(brand);

  // The other replica is first asked for a picture that it has not drawn yet.
  const page = await textOn(sites.main, '/index.html');
  const logo = await fetch(other.url + /"logoUrl":"(.*?)"/.exec(page)[1]);
  expect((await sharp(await logo.arrayBuffer()).stats()).dominant.r).toBeGreaterThan(180);
  expect(page).toMatch(/<title>888<\/title>/);
  expect(page).toContain('--accent:#7c3aed');
  for (const path of ['/sw.js', '/index.html', '/manifest.webmanifest', '/brand/app-icon.png']) {
    const served = await textOn(other, path);
    expect(served).toBe(await textOn(sites.main, path));
    expect(served).not.toBe(sites.main.shell.files.get(path).toString());
  }
  expect(await textOn(other, '/m/help')).toContain('· 888</title>');
  expect(await textOn(other, '/office/')).toContain('"name":"888"');
  expect(await textOn(other, WEB_CLIP_PATH)).toContain('<string>888</string>');

  await change(Object.fromEntries(Object.keys(brand).map((key) => [key, undefined])));
  expect(await textOn(other, '/sw.js')).toBe(fileWorker);
});

test('"lantern shell" writes the brand that staff have set', async () => {
  const logo = await uploadLogo();
  await change({ 'brand.name': 'Orchid', 'brand.logo': logo });
  // The socket leads to the site's database, whether that is embedded or PostgreSQL.
  const [dataDir, folder] = [temporaryFolder(), temporaryFolder()];
  mkdirSync(clusterFolder(dataDir));
  const host = { ...sites.main.jobs.context, config: parseConfig({}) };
  onTestFinished((await serveStaffSocket({ dataDir, databaseUrl: undefined }, host)).close);
  await writeShell({ DATA_DIR: dataDir, LANTERN_CONFIG: '' }, folder);
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8'));
  expect(manifest.name).toBe('Orchid');
  expect(manifest.icons).not.toEqual(JSON.parse(sites.main.shell.manifest()).icons);
});

test('while the database hangs, the app still starts in the brand that was last known', async () => {
  const page = await textOn(other, '/index.html');
  await sites.main.db.transaction(async (tx) => {
    await tx.execute(sql`lock table content_revision`);
    expect(await textOn(other, '/index.html')).toBe(page);
  });
});

test('jobs follow the overrides, so the logo is not deleted as unused', async () => {
  const later = await sites.replica();
  const address = await uploadLogo();
  await change({ 'brand.logo': address });
  const job = later.jobs.jobs.find(({ name }) => name === deleteUnusedPictures.name);
  async function copiesAfterTwoMonths() {
    later.advanceClock(60 * DAY_MS);
    await later.jobs.run(job);
    return later.db.$count(media, eq(media.name, address.replace('/media/', '')));
  }
  expect(await copiesAfterTwoMonths()).toBe(1);
  await change({ 'brand.logo': undefined });
  expect(await copiesAfterTwoMonths()).toBe(0);
});

test("the office's maintenance switch is the command's", async () => {
  await admin.ask('staffSetMaintenance', { isOn: true });
  expect(await lastLogged()).toMatchObject({ before: { maintenance: false }, after: { maintenance: true } });
  expect(await asStaff(sites.main, 'maintenance')).toEqual({ maintenance: true });
  expect(outcome(await other.call('helpList'))).toBe('site.maintenance');
  await asStaff(sites.main, 'maintenance', { state: 'off' });
  expect((await admin.ask('staffSettings')).maintenance).toEqual({ isOn: false, isOnInFile: false });

  const closed = await sites.replica({ site: { maintenance: true } });
  expect(outcome(await onReplica(closed, 'staffSetMaintenance', { isOn: false }))).toBe('staff.closed_by_file');
});

test('a flag that lacks its service is named, whether it is on or off', async () => {
  await change({ 'whitelabel.LINELOGIN3': false });
  const { unworkableFlags } = await admin.ask('staffSettings');
  expect(unworkableFlags).toEqual(['LINELOGIN3', 'GOOGLELOGIN3', 'FACEBOOKLOGIN3', 'TELEGRAMLOGIN3']);
});

test('the preview gives the colours that the app would get', async () => {
  expect(await admin.ask('staffPreviewColours', { accent: '#7c3aed', background: '#06201a' })).toMatchObject({
    dark: { page: '#06201a', buttonText: '#ffffff' },
    isBackgroundTooLight: false,
  });
  expect(await admin.ask('staffPreviewColours', { background: '#eee' })).toMatchObject({
    dark: { page: '#0d0b21' },
    isBackgroundTooLight: true,
  });
});
