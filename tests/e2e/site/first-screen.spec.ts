import { tiles, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { untilHydrated } from '#tests/support/browser/hydration.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';
import { AUDITED_PAGES } from '../../../scripts/lib/audit.js';

const SCRIPTS_BEFORE_HOME_IS_USABLE = 140_000;
const FIRST_SCREEN_BYTES = 350_000;
const MOST_REQUESTS = { home: 36, slots: 48, login: 26, promotions: 44, download: 32 };
const IN_THAI = { brand: { languages: ['th', 'en'] }, site: { liveUpdates: true } };

const total = (entries) => entries.reduce((sum, { bytes }) => sum + bytes, 0);

test.beforeEach(async ({ context, redeploy }) => {
  await withoutWorker(context);
  await redeploy(IN_THAI);
});

for (const [name, path] of Object.entries(AUDITED_PAGES)) {
  test(`the first screen of ${name} stays within its budgets, and requests nothing twice`, async ({
    page,
    faultProxy,
    redeploy,
  }) => {
    if (name === 'home') {
      // Home is at its heaviest with a jackpot and winners. They get a database of their own, since they would stay.
      const site = await redeploy(IN_THAI, { database: null });
      for (let roundsEach = 1; (await site.call('jackpotPool')).value.list.length < 3; roundsEach++) {
        await site.playDemoHistory({ roundsEach, wait: site.advanceClock });
      }
    }
    await page.goto(path);
    await expect(page.locator('main h1')).toBeAttached();
    // The second banner is the last thing that home loads.
    if (name === 'home') await expect(page.locator('.swiper-slide img').nth(1)).toHaveJSProperty('naturalWidth', 716);
    await page.waitForLoadState('networkidle');
    const urls = faultProxy.log.map(({ url }) => url);
    console.log(`${name}: ${total(faultProxy.log)} bytes in ${urls.length} requests`);
    expect(urls).toEqual([...new Set(urls)]);
    expect(urls.filter((url) => url.includes('/studio/'))).toEqual([]);
    expect(urls.length).toBeLessThanOrEqual(MOST_REQUESTS[name]);
    expect(total(faultProxy.log)).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
  });
}

test('home shows its covers with no script, and starts with only the scripts in its page', async ({
  page,
  faultProxy,
}) => {
  const held = faultProxy.holdNext(/assets\/classic-index/);
  faultProxy.inject(faults.silence, /assets\/(?!index|classic-|th-).*\.js/);
  await page.goto('/m/home', { waitUntil: 'commit' });
  const release = await held;
  await expect(tiles(page)).toHaveCount(20);
  await expect(tiles(page).first().locator('img')).toHaveJSProperty('naturalWidth', 480);
  release();
  await untilHydrated(page);
  const scripts = total(faultProxy.requests(/\.js$/));
  console.log(`Scripts before home is usable: ${scripts} bytes`);
  expect(scripts).toBeLessThanOrEqual(SCRIPTS_BEFORE_HOME_IS_USABLE);
});

test('a tapped tab is highlighted while its games are still loading', async ({ page, faultProxy }) => {
  await page.goto('/m/home?lang=en');
  faultProxy.inject(faults.silence, /game\/list/);
  const tab = (name) => page.getByRole('navigation', { name: 'Categories' }).getByRole('link', { name });
  await tab('Slots').click();
  await expect(page.getByRole('main').getByText('Loading')).toBeAttached();
  await expect(tab('Slots')).toHaveCSS('font-weight', '600');
  await expect(tab('Hot')).toHaveCSS('font-weight', '400');
});

test('a picture that never loads does not stop the app from starting', async ({ page, faultProxy }) => {
  faultProxy.inject(faults.silence, /covers/);
  await page.goto('/m/home', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'เมนู', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a site that is closed to this visitor loads no covers', async ({ page, faultProxy, redeploy, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await redeploy({ site: { restrictedAddresses: ['127.0.0.1'] } });
  await page.goto('/m/home');
  await expect(page.getByRole('heading', { name: 'Not available in your region' })).toBeVisible();
  expect(faultProxy.requests(/covers/)).toEqual([]);
});
