import {
  button,
  cachedUrls,
  field,
  fillLogin,
  returnToForeground,
  tiles,
  untilWorkerControls,
  visitHome,
  withoutIdleSaving,
  withoutWorker,
} from '#tests/support/browser/app.ts';
import { expect, test as base } from '#tests/support/browser/fixtures.ts';
import { untilHydrated } from '#tests/support/browser/hydration.ts';
import { buildNextRelease, NEXT_RELEASE_MARK } from '#tests/support/browser/next-release.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

let nextBuild;
const test = base.extend({
  release: ({ redeploy }, use) => use(() => redeploy({}, { distDir: nextBuild })),
});

// These tests run in one worker, so that the second release is built once.
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  nextBuild = await buildNextRelease();
});
test.beforeEach(({ context }) => withoutIdleSaving(context));

const prompt = (page) => page.getByText('A new version is ready.');

async function openSettings(page) {
  await page.getByRole('link', { name: 'Settings' }).click();
}

/** Counts the documents that a page loads from now on. */
function countLoads(page) {
  const loads = { count: 0 };
  page.on('domcontentloaded', () => loads.count++);
  return loads;
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
}

test('an update during the first visit is offered and works, without downloading the libraries again', async ({
  page,
  faultProxy,
  release,
}) => {
  await visitHome(page);
  await release();
  faultProxy.log.length = 0;
  await returnToForeground(page);
  await acceptUpdate(page);
  await page.goto('/m/set');
  await expect(page.getByText(NEXT_RELEASE_MARK)).toBeVisible();
  await expect(prompt(page)).toHaveCount(0);
  expect(faultProxy.requests(/assets\/settings-/)).not.toEqual([]);
  expect(faultProxy.requests(/libraries|swiper|woff2/)).toEqual([]);
});

test('an app that stays open checks for an update every hour', async ({ page, release }) => {
  await page.clock.install();
  await visitHome(page);
  await release();
  await page.clock.fastForward(3_600_000);
  await expect(prompt(page)).toBeVisible();
});

test('a half-filled form is not reloaded, even when another tab takes the update', async ({
  page,
  context,
  release,
}) => {
  await visitHome(page);
  await page.goto('/m/login');
  await field(page, 'username').fill('half_filled');
  const loads = countLoads(page);
  const other = await context.newPage();
  await other.goto('/m/set');
  await release();
  await other.getByRole('button', { name: /Check for update/ }).click();
  await acceptUpdate(other);
  await expect(other.getByText(NEXT_RELEASE_MARK)).toBeVisible();

  await expect(prompt(page)).toBeVisible();
  await expect(field(page, 'username')).toHaveValue('half_filled');
  expect(loads.count).toBe(0);
  await acceptUpdate(page);
  await expect(prompt(page)).toHaveCount(0);
});

test('an open game is not reloaded', async ({ page, member, release }) => {
  await visitHome(page);
  await tiles(page).first().click();
  await fillLogin(page, member);
  const balance = page.frameLocator('iframe').getByTestId('balance');
  await expect(balance).toHaveText('5,000.00');
  const loads = countLoads(page);
  await release();
  await returnToForeground(page);
  await expect(prompt(page)).toBeVisible();
  await button(page, 'Later').click();
  await expect(balance).toBeVisible();
  expect(loads.count).toBe(0);
});

test('a tab on the old release opens a lazy route from its own cache', async ({ page, release }) => {
  await visitHome(page);
  await release();
  const loads = countLoads(page);
  await button(page, 'Menu').click();
  await openSettings(page);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await expect(page.getByText(NEXT_RELEASE_MARK)).toHaveCount(0);
  expect(loads.count).toBe(0);
});

test.describe('without a worker', () => {
  test.beforeEach(async ({ page, consoleErrors }) => {
    consoleErrors.allowFailedRequests();
    consoleErrors.allow(/MissingChunk|A part of the app did not load|Failed to fetch dynamically imported module/);
    await withoutWorker(page);
    await page.goto('/m/home');
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a route whose chunk is gone recovers by one reload', async ({ page, release }) => {
    await release();
    const loads = countLoads(page);
    await openSettings(page);
    await expect(page.getByText(NEXT_RELEASE_MARK)).toBeVisible();
    expect(loads.count).toBe(1);
  });

  test('a chunk that stays missing ends in a message, not a loop', async ({ page, faultProxy }) => {
    faultProxy.inject(faults.overloaded, /assets\/settings-/);
    const loads = countLoads(page);
    await openSettings(page);
    await expect(button(page, 'Retry')).toBeVisible();
    expect(loads.count).toBe(1);
    faultProxy.clearFaults();
    await button(page, 'Retry').click();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  });

  test("offline, a missing chunk gives a message and not the browser's error page", async ({
    page,
    context,
    network,
  }) => {
    await network.off(context);
    await openSettings(page);
    await expect(page.getByRole('alert')).toContainText('No connection.');
    await page.getByRole('main').getByRole('link', { name: 'Home' }).click();
    await expect(tiles(page).first()).toBeVisible();
  });
});

test('a removed script is a 404, and an HTML page served in its place is never precached', async ({
  page,
  faultProxy,
  release,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  consoleErrors.allow(/bad-precaching-response/);
  await visitHome(page);
  expect(await page.evaluate(async () => (await fetch('/assets/gone-12345678.js')).status)).toBe(404);

  await release();
  faultProxy.inject(faults.portalPage, /assets\/settings-.*js/);
  await page.goto('/m/set');
  await page.getByRole('button', { name: /Check for update/ }).click();
  await expect(page.getByText('Could not check for an update.')).toBeVisible();
  faultProxy.clearFaults();
  await page.getByRole('button', { name: /Check for update/ }).click();
  await acceptUpdate(page);
  await expect(page.getByText(NEXT_RELEASE_MARK)).toBeVisible();
});

test('the profile, an APK, a call and a game are never answered with the app', async ({ page, faultProxy }) => {
  await visitHome(page);
  faultProxy.inject(
    ({ response }) => response.writeHead(200, { 'Content-Type': 'text/plain' }).end('from the network'),
    /^(?!\/(sw\.js|favicon))/,
  );
  for (const path of [
    '/download/webclip.mobileconfig',
    '/files/app.apk',
    '/wps/system/status',
    '/studio/play',
    '/healthz',
  ]) {
    for (const query of ['', '?affiliateCode=A.1&x=/m/home']) {
      await page.goto(path + query);
      await expect(page.locator('body')).toHaveText('from the network');
    }
  }
});

test('the resetWorker setting replaces a broken worker and clears its caches', async ({
  page,
  faultProxy,
  redeploy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  const broken = `caches.open('poisoned'); onactivate = () => clients.claim();
    onfetch = (event) => event.request.mode === 'navigate' && event.respondWith(new Response('broken'));`;
  faultProxy.inject(
    ({ response }) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(broken),
    /sw\.js/,
  );
  await page.goto('/m/home');
  await untilWorkerControls(page);
  await page.reload();
  await expect(page.locator('body')).toHaveText('broken');

  faultProxy.clearFaults();
  await redeploy({ site: { resetWorker: true } });
  // The browser looks for a new worker by itself after a navigation.
  await page.reload();
  await expect(tiles(page).first()).toBeVisible({ timeout: 30_000 });
  expect(
    await page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]),
  ).toEqual([[], []]);

  await redeploy();
  await visitHome(page);
  expect(await cachedUrls(page, 'precache')).not.toEqual([]);
});

test('a change of brand is offered as an update to an installed app', async ({ page, context, redeploy, network }) => {
  await visitHome(page);
  await redeploy({ brand: { name: 'Orchid </script>', colors: { accent: '#7c3aed', background: '#06201a' } } });
  await returnToForeground(page);
  await acceptUpdate(page);
  await network.off(context);
  await page.reload();
  await expect(page).toHaveTitle('Home · Orchid </script>');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(6, 32, 26)');
  await expect(page.getByRole('link', { name: 'Sign up' })).toHaveCSS('background-image', /rgb\(124, 58, 237\)/);
  expect(await page.evaluate(async () => (await (await fetch('/manifest.webmanifest')).json()).name)).toBe(
    'Orchid </script>',
  );
});

for (const [what, lost] of [
  ['libraries', /assets\/classic-libraries/],
  ['own code', /assets\/classic-index/],
  ['translations', /assets\/en-/],
]) {
  test(`a start that cannot load its ${what} says so in both languages`, async ({
    page,
    faultProxy,
    consoleErrors,
  }) => {
    consoleErrors.allowFailedRequests();
    consoleErrors.allow(/MissingChunk|did not load|lantern(Libraries|App)/);
    faultProxy.inject(faults.overloaded, lost);
    await page.goto('/m/home');
    await expect(page.getByRole('alert')).toContainText(/The app did not load[^]*โหลดแอปไม่สำเร็จ/);
    faultProxy.clearFaults();
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: /Retry/ }).click()]);
    await untilHydrated(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(tiles(page).first()).toBeVisible();
  });
}

test('a browser that is too old gets a notice in both languages', async ({ page }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto('/m/home');
  await expect(page.getByRole('alert')).toContainText(/too old[^]*เก่าเกินไป/);
  await expect(tiles(page).first()).toBeHidden();
});
