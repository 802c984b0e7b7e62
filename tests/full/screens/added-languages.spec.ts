import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS } from '#server/platform/languages/templates.ts';
import { writeTemplate } from '#server/platform/languages/write-template.ts';
import {
  button,
  field,
  goTo,
  headerBalance,
  logIn,
  returnToForeground,
  switchLanguage,
  visitHome,
  withoutIdleSaving,
  withoutWorker,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { dialog, expectAccessibleAndFits, swipe } from '#tests/support/browser/screens.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { publicFolder, startNginx } from '#tests/support/servers/nginx.ts';
import { fillIn, pseudoText, TRANSLATIONS, VIETNAMESE_FONT } from '#tests/support/translations/translations.ts';
import { freePort, startServer } from '../../../scripts/lib/server.js';

function reword(folder, code, english, wording) {
  mkdirSync(join(folder, code), { recursive: true });
  writeFileSync(join(folder, code, 'app.po'), `msgid "${english}"\nmsgstr "${wording}"\n`);
}

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('on a static host, an added language opens offline with its font, and an update brings a changed text', async ({
  browser,
  faultProxy,
  redeploy,
  member,
  network,
  consoleErrors,
}) => {
  const [port, home, published] = [await freePort(), temporaryFolder(), publicFolder()];
  const [app, folder] = [`http://127.0.0.1:${port}`, join(home, 'translations')];
  cpSync(join(TRANSLATIONS, 'vi'), join(folder, 'vi'), { recursive: true });
  const settings = {
    brand: { languages: ['en', 'vi'] },
    locales: { folder, languages: { vi: { font: VIETNAMESE_FONT } } },
    site: { publicUrl: app, gatewayUrl: faultProxy.url },
  };
  writeFileSync(join(home, 'lantern.jsonc'), JSON.stringify(settings));
  async function publish() {
    const variables = { LANTERN_CONFIG: join(home, 'lantern.jsonc'), DATA_DIR: join(home, 'data') };
    const shell = await startServer(variables, ['dist/server/lantern.js', 'shell', published]);
    expect(await shell.exited, shell.output()).toBe(0);
  }
  await Promise.all([redeploy(settings), publish()]);
  const nginx = await startNginx('The app alone', {
    'listen 80': `listen 127.0.0.1:${port}`,
    '/srv/lantern': published,
  });
  const context = await browser.newContext({ baseURL: app });
  consoleErrors.watch(context);
  try {
    await withoutIdleSaving(context);
    const page = await context.newPage();
    await visitHome(page);
    await logIn(page, member, { remember: true });

    reword(folder, 'en', 'Hot games', 'Top picks');
    await publish();
    await returnToForeground(page);
    await expect(heading(page, 'Hot games')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expect(heading(page, 'Top picks')).toBeVisible();

    await network.off(context);
    await switchLanguage(page, 'Tiếng Việt');
    await expect(heading(page, 'Trò chơi nổi bật')).toBeVisible();
    await page.reload();
    await expect(heading(page, 'Trò chơi nổi bật')).toHaveCSS('font-family', /^"?Language-vi/);
    const ownFont = () => [...document.fonts].find(({ family }) => family === 'Language-vi').status;
    await expect.poll(() => page.evaluate(ownFont)).toBe('loaded');

    await network.on(context);
    await goTo(page, '/m/voucherCenter');
    await expect(page.getByRole('main')).toContainText(/\d\d\/\d\d\/\d{4} \d\d:\d\d/);
    await field(page, 'amount').fill('1.000,00');
    await expect(page.getByRole('main').getByText('1.000', { exact: true })).toBeVisible();
    await expect(page.getByRole('main').locator('[aria-pressed=true], :checked')).toHaveCount(1);
    await goTo(page, '/m/home');
    await expect(headerBalance(page)).toHaveText('5.000,00');
  } finally {
    await context.close();
    await nginx.stop();
    rmSync(published, { recursive: true });
  }
});

test('a right-to-left language is rendered and mirrored, and gives way to a reworded Thai', async ({
  page,
  context,
  request,
  redeploy,
}) => {
  expect(await (await request.get('/m/home')).text()).not.toMatch(/dir="?rtl|catalogueUrl/);
  const folder = temporaryFolder();
  for (const part of PARTS) writeTemplate(join(folder, 'ar', `${part}.po`), 'ar', part);
  fillIn(join(folder, 'ar'), () => (text) => (text === 'Log in' ? '' : pseudoText(text)));
  reword(folder, 'th', 'Hot games', 'เกมเด็ดประจำวัน');
  await redeploy({ brand: { languages: ['th', 'ar'] }, locales: { folder } });
  expect(await (await request.get('/m/home')).text()).toContain('เกมเด็ดประจำวัน');
  const rendered = await (await request.get('/m/home?lang=ar')).text();
  expect(rendered).toContain('<html lang="ar-SA" dir="rtl"');
  expect(rendered).toContain(pseudoText('Hot games'));

  await withoutWorker(context);
  await page.goto('/m/home?lang=ar');
  const { width } = page.viewportSize();
  const leftOf = async (locator) => Math.round((await locator.boundingBox()).x);
  await expect(page.getByRole('banner').getByRole('link', { name: 'Log in' })).toBeVisible();
  const slides = page.locator('.swiper-slide');
  await expect(button(page, pseudoText('Play slides')).first()).toBeVisible();
  expect(await leftOf(slides.nth(1))).toBeLessThan(await leftOf(slides.first()));
  await expectAccessibleAndFits(page);

  const next = page.getByRole('button', { name: pseudoText('Next: ') }).first();
  await page.mouse.wheel(0, 1500);
  await next.click();
  await expect(next.locator('.pointing')).toHaveCSS('transform', 'matrix(-1, 0, 0, 1, 0, 0)');
  await expect(page.getByRole('button', { name: pseudoText('Previous: ') }).first()).toBeEnabled();

  await goTo(page, '/m/help');
  await expect(heading(page, pseudoText('Help centre'))).toBeVisible();
  await swipe(page, { x: width - 80, y: 600 }, -180);
  await expect(page).toHaveURL(/home/);

  await button(page, pseudoText('Menu')).click();
  await expect
    .poll(async () => (await leftOf(dialog(page))) + (await dialog(page).boundingBox()).width)
    .toBeCloseTo(width, -1);
  await page
    .getByRole('button', { name: pseudoText('Language') })
    .last()
    .click();
  await button(page, 'ไทย').click();
  await expect(heading(page, 'เกมเด็ดประจำวัน')).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator('.swiper-initialized:not(.swiper-rtl)').first()).toBeVisible();
  expect(await leftOf(slides.nth(1))).toBeGreaterThan(await leftOf(slides.first()));
});
