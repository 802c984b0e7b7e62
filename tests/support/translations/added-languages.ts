import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect as quickExpect } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';
import { cachedUrls, fillLogin, goTo, headerBalance, untilWorkerControls, withoutIdleSaving } from '../browser/app.ts';
import { LAUNCH_OPTIONS, PHONE } from '../browser/browser.ts';
import { acceptInvitation } from '../gateway/office.ts';
import { gatewayClient } from '../gateway/site.ts';
import { fillIn, intoVietnamese, pseudoText, VIETNAMESE_FONT } from './translations.ts';

const expect = quickExpect.configure({ timeout: 30_000 });

const NODE_ID = 2;
const SAVABLE_GAME = `nodeId,gameId,vendor,gameType,name.en,cover,freePlay\n${NODE_ID},rising-lantern,ORCHID,RNG,Rising Lantern,orchid.svg,true`;

/** Does what an operator does, in a folder where `lantern init` has run. `lantern` gives a command's code and output. */
export async function addLanguages(folder, lantern) {
  const [config, translations] = [join(folder, 'lantern.jsonc'), join(folder, 'translations')];
  await Promise.all(['vi', 'ar-xb'].map((code) => lantern('locales', 'init', code)));
  fillIn(join(translations, 'vi'), intoVietnamese);
  fillIn(join(translations, 'ar-xb'), () => pseudoText);
  mkdirSync(join(translations, 'th'));
  writeFileSync(join(translations, 'th/office.po'), 'msgid "Overview"\nmsgstr "วันนี้ที่ร้าน"\n');
  cpSync(VIETNAMESE_FONT, join(folder, 'fonts/vietnamese.woff2'));
  writeFileSync(
    config,
    readFileSync(config, 'utf8')
      .replace('["th", "en"]', '["th", "en", "vi", "ar-xb"]')
      .replace('// "languages": { "vi"', '"languages": { "vi"'),
  );
  appendFileSync(join(translations, 'th/office.po'), 'msgid "Yesterday: {yesterday}"\nmsgstr "เมื่อวาน {0}"\n');
  const oneProblem = /^1 problem.*\n.*office\.po, line 4: .*\{0\} is not a placeholder[^]*ar-xb.app\.po: (\d+) of \1 /;
  expect(await lantern('locales', 'check')).toEqual([1, expect.stringMatching(oneProblem)]);
}

async function expectLook(root, { direction, hasFont }) {
  await expect(root).toHaveCSS('direction', direction);
  const ownFonts = () =>
    root.evaluate(
      () => [...document.fonts].filter(({ family, status }) => family !== 'Anuphan' && status === 'loaded').length,
    );
  await expect.poll(ownFonts).toBe(hasFont ? 1 : 0);
}

const VIETNAMESE = { direction: 'ltr', hasFont: true };
const PSEUDO = { direction: 'rtl', hasFont: false };

async function expectOffice(context, url, lantern) {
  const [, output] = await lantern('staff', 'invite', 'linh', '--role', 'admin');
  const { token } = await acceptInvitation(
    { url, now: () => new Date() },
    { username: 'linh', link: /\S+#\S+/.exec(output)[0] },
  );
  await context.addCookies([{ name: STAFF_COOKIE, value: token, domain: new URL(url).hostname, path: '/wps/staff' }]);
  const page = await context.newPage();
  const [heading, root] = [page.getByRole('heading', { level: 1 }), page.locator('html')];
  await page.goto('/office/');
  await expect(heading).toHaveText('Tổng quan');
  await expectLook(root, VIETNAMESE);
  await page.getByLabel('Ngôn ngữ').selectOption('ar-xb');
  await expect(heading).toHaveText(pseudoText('Overview'));
  await expectLook(root, PSEUDO);
  expect((await page.getByRole('navigation').first().boundingBox()).x).toBeGreaterThan(640);
  await page.getByLabel(pseudoText('Language')).selectOption('th');
  await expect(heading).toHaveText('วันนี้ที่ร้าน');
  await expect(page.getByRole('link', { name: 'สมาชิก', exact: true })).toBeVisible();
}

async function expectAppAndGame(context, url) {
  await withoutIdleSaving(context);
  const page = await context.newPage();
  const game = page.frameLocator('iframe');
  await page.goto('/m/login?lang=vi');
  await expect(page.getByText('Chào mừng bạn trở lại')).toBeVisible();
  await expectLook(page.locator('html'), VIETNAMESE);
  await untilWorkerControls(page);
  const { username, password } = await gatewayClient(url).newMember({ email: 'linh@example.com' });
  await fillLogin(page, { username, password }, { remember: true });
  await expect(headerBalance(page)).toHaveText(/\d/);
  await goTo(page, `/m/play?nodeId=${NODE_ID}`);
  await expect(game.locator('#balance-label')).toHaveText('Số dư');
  await expectLook(game.locator('html'), VIETNAMESE);
  await expect.poll(async () => (await cachedUrls(page, 'games')).join()).toContain('/titles/');

  await page.goto('/m/home?lang=ar-xb');
  await expect(page.getByRole('link', { name: pseudoText('Promotions') }).first()).toBeVisible();
  await expectLook(page.locator('html'), PSEUDO);

  await context.setOffline(true);
  for (const [code, ribbon, look] of [
    ['ar-xb', pseudoText('Offline · practice credit'), PSEUDO],
    ['vi', 'Ngoại tuyến · điểm luyện tập', VIETNAMESE],
  ]) {
    await page.goto(`/m/play?nodeId=${NODE_ID}&freePlay=1&lang=${code}`);
    await expect(game.getByTestId('ribbon')).toHaveText(ribbon);
    await expectLook(game.locator('html'), look);
  }
}

/** Visits each part of a site that was started after `addLanguages`, and that has the vendor ORCHID. */
export async function expectAddedLanguages({ url, output }, folder, lantern) {
  writeFileSync(join(folder, 'savable.csv'), SAVABLE_GAME);
  expect(await lantern('import', 'games', 'savable.csv')).toEqual([0, expect.stringMatching(/1 added/)]);
  expect(output()).toMatch(/office\.po, line 4: /);
  const { call, newMember } = gatewayClient(url);
  const { token } = await newMember({ email: 'an@example.com' });
  expect(JSON.stringify(await call('chatHosts', {}, { token, language: 'vi' }))).toContain('Bộ phận hỗ trợ');

  const browser = await chromium.launch(LAUNCH_OPTIONS);
  onTestFinished(() => browser.close());
  const options = { baseURL: url, locale: 'vi-VN', reducedMotion: 'reduce' } as const;
  await expectOffice(await browser.newContext(options), url, lantern);
  await expectAppAndGame(await browser.newContext({ ...options, ...PHONE }), url);
}
