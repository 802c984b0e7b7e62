import { eq } from 'drizzle-orm';
import { helpEntries } from '#server/content/tables.ts';
import {
  button,
  field,
  goTo,
  headerBalance,
  logIn,
  savedKeys,
  switchLanguage,
  tiles,
  untilHomeIsSaved,
  workerOnlyIfTagged,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { untilHydrated } from '#tests/support/browser/hydration.ts';
import { dialog } from '#tests/support/browser/screens.ts';
import { publicAddresses } from '#tests/support/gateway/public-pages.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

test.beforeEach(({ context }, info) => workerOnlyIfTagged({ context }, info));

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

/** Opens a page and keeps its scripts on their way. Returns a function that lets them arrive. */
async function openWithoutScripts(page, address) {
  // Routing also turns the browser's cache off, which would have the scripts after an earlier page.
  const held = [];
  await page.route(/assets\/classic-index/, (route) => void held.push(route));
  await page.goto(address, { waitUntil: 'commit' });
  await expect(page.locator('#page-state')).toBeAttached();
  return async () => {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await page.route(/assets\/classic-index/, (route) => route.continue());
    await held.at(-1).continue();
    await untilHydrated(page);
  };
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor browses the lobby, and reads a promotion, an announcement and an article', async ({ page, site }) => {
    await page.goto('/', { waitUntil: 'load' });
    await expect(tiles(page)).toHaveCount(20);
    await expect(tiles(page).last().locator('img')).toBeVisible();
    await link(page.getByRole('navigation', { name: 'Categories' }), 'Slots').click();
    await page
      .getByRole('link', { name: /^View all/ })
      .first()
      .click();
    await expect(tiles(page)).toHaveCount(36);
    await link(page, 'New').click();
    await expect(link(page, 'New')).toHaveAttribute('aria-current');
    await expect(tiles(page)).not.toHaveCount(36);

    const { promotions } = (await site.call('promotionList', { language: 'en' })).value;
    await link(page, 'Promotions').click();
    await page.getByRole('heading', { name: promotions[1].title }).getByRole('link').click();
    await expect(page.getByRole('main')).toContainText(promotions[1].preview.slice(0, 20));

    await link(page, 'Home').click();
    await page.getByRole('region', { name: 'Announcements' }).getByRole('link').click();
    await link(page, 'Read in full').click();
    await expect(page.getByRole('article')).toBeVisible();

    const { entries } = (await site.call('helpList', { language: 'en' })).value;
    await link(page, 'Home').click();
    await link(page, 'All help topics').click();
    await link(page, entries.at(-1).title).click();
    await expect(page.getByRole('main')).toContainText(entries.at(-1).preview.slice(0, 20));
  });

  test('submitting the login puts no password in the address', async ({ page, faultProxy }) => {
    await page.goto('/m/login', { waitUntil: 'load' });
    await field(page, 'password').fill('secret-words');
    await field(page, 'password').press('Enter');
    await expect(field(page, 'password')).toHaveValue('');
    expect(faultProxy.requests(/secret/)).toEqual([]);
  });
});

test('hydration keeps every element of each screen in its place, and asks for no answer that came in the page', async ({
  page,
  site,
  faultProxy,
}) => {
  const places = (elements) =>
    elements.map((element) => element.isConnected && Math.round(element.getBoundingClientRect().top));
  for (const address of await publicAddresses(site)) {
    const start = await openWithoutScripts(page, address);
    faultProxy.log.length = 0;
    await page.evaluate(() => document.fonts.ready);
    // A long list drops its distant games, and the overview's rows fill as they come near.
    const elements = await page.evaluateHandle(() =>
      [...document.querySelectorAll('#root :is(h1, h2, a, input)')].filter(
        (element) => element.getBoundingClientRect().top < innerHeight,
      ),
    );
    const before = await elements.evaluate(places);
    await start();
    expect(await elements.evaluate(places), address).toEqual(before);
    const { answers } = JSON.parse(await page.locator('#page-state').textContent());
    await expect
      .poll(() => savedKeys(page))
      .toEqual(expect.arrayContaining(Object.keys(answers).map((url) => `shared:${url}`)));
    const holds = (asked) =>
      Object.keys(answers)
        .map((url) => new URL(url, site.url))
        .some(
          ({ pathname, searchParams }) =>
            pathname === asked.pathname &&
            [...searchParams].every(([name, value]) => asked.searchParams.get(name) === value),
        );
    expect(faultProxy.log.map(({ url }) => new URL(url, site.url)).filter(holds), address).toEqual([]);
  }
});

test('the scroll position and the focus survive hydration, and Back returns to them', async ({ page }) => {
  const start = await openWithoutScripts(page, '/');
  const tile = tiles(page).nth(12);
  await page.evaluate(() => document.fonts.ready);
  await tile.focus();
  await expect(tile.locator('img')).toHaveJSProperty('naturalWidth', 240);
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(500);
  await start();
  await expect(page).toHaveURL('/m/home');
  await expect(tile).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);

  await page.keyboard.press('Enter');
  await expect(field(page, 'password')).toBeVisible();
  await expect(page.locator('link[rel=canonical]')).toHaveCount(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
});

test('what was typed and ticked early is kept, and typing goes on', async ({ page }) => {
  const start = await openWithoutScripts(page, '/m/register');
  await field(page, 'terms').uncheck();
  await field(page, 'username').fill('early_bird');
  await field(page, 'password').pressSequentially('first half');
  await start();
  await page.keyboard.type(', second half');
  await expect(field(page, 'password')).toHaveValue('first half, second half');
  await expect(field(page, 'username')).toHaveValue('early_bird');
  await expect(field(page, 'terms')).not.toBeChecked();
  await expect(button(page, 'Sign up')).toBeDisabled();
});

test('a login that is submitted early waits for the scripts, and then logs in', async ({
  page,
  faultProxy,
  member,
}) => {
  const start = await openWithoutScripts(page, '/m/login');
  await field(page, 'username').fill(member.username);
  await field(page, 'password').fill(member.password);
  await field(page, 'password').press('Enter');
  await expect(button(page, 'Log in')).toHaveAttribute('data-waiting');
  await start();
  await expect(headerBalance(page)).toHaveText(/\d/);
  expect(faultProxy.requests(/password=|^\/m\/login/).map(({ method, url }) => [method, url])).toEqual([
    ['GET', '/m/login'],
  ]);
});

test('of the buttons that are tapped early, the last one is pressed', async ({ page }) => {
  const start = await openWithoutScripts(page, '/m/home');
  await button(page, 'Search').tap();
  await button(page, 'Menu').tap();
  await start();
  await expect(dialog(page)).toHaveAccessibleName('Menu');
});

test('a member is never shown as logged out', async ({ page, member }) => {
  await logIn(page, member);
  await page.addInitScript(() => {
    const isShown = () =>
      document.querySelector('header a[href="/m/login"]')?.checkVisibility({ visibilityProperty: true });
    new MutationObserver(() => (window.sawLogin ||= isShown())).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  const start = await openWithoutScripts(page, '/m/slot-games');
  await start();
  await expect(headerBalance(page)).toHaveText(/\d/);
  expect(await page.evaluate(() => Boolean(window.sawLogin))).toBe(false);
});

test('the codes and the language of a link survive the pages that are opened before the scripts arrive', async ({
  page,
}) => {
  const start = await openWithoutScripts(page, '/?affiliateCode=agent01&recommenderId=abc-123&lang=th&source=webclip');
  await page.locator('nav a[href^="/m/activity"]').click({ noWaitAfter: true });
  await expect(page).toHaveURL(/activity.*source=webclip/);
  await expect(page.locator('#page-state')).toBeAttached();
  await start();
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject({
    'lantern.affiliate-code': 'agent01',
    'lantern.referrer': 'abc-123',
    'lantern.language': 'th',
  });
});

test('a cookie with the chosen language selects the page, and the saved choice wins without it', async ({
  page,
  context,
}) => {
  await page.goto('/m/home');
  expect(await context.cookies()).toEqual([]);
  await switchLanguage(page, 'ไทย');
  await expect.poll(() => context.cookies()).toMatchObject([{ name: 'lantern-language', value: 'th' }]);
  const other = await context.newPage();
  expect(await (await other.goto('/m/help')).text()).toContain('<html lang="th');

  await context.clearCookies();
  const start = await openWithoutScripts(other, '/m/notice');
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Announcements');
  await start();
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('ประกาศ');
});

test("the gateway sanitises an operator's HTML as the app does", async ({ page, site, consoleErrors }) => {
  // The browser checks the markup that the app's sanitiser parses, though none of it reaches the page.
  consoleErrors.allow(/Content Security Policy.*assets\/sanitise/);
  const content = `<h1 class="x">Title</h1><p style="color:red" onclick="alert(1)">One &amp; <b>two</b><br>three</p>
    <script>alert(2)</script><style>p{display:none}</style><iframe src="/m/home"></iframe>
    <a href="/m/help">in</a><a href=" https://example.test/?a=1&b=2" target="_top">out</a><a href="javascript:alert(3)">no</a><a href="//example.test">no</a>
    <img src="/brand/hero.webp" width="20" onerror="alert(4)"><ol start="3"><li>Item</ol>
    <table><tbody><tr><td colspan="2">Cell</td></tr></tbody></table><pre>&lt;table&gt;</pre>`;
  await site.db
    .insert(helpEntries)
    .values({ id: 'mixed', title: { en: 'Mixed' }, content: { en: content }, position: 99 });
  const outline = () =>
    page
      .getByRole('article')
      .locator('[role=presentation]')
      .evaluate((box) => [
        box.textContent,
        ...[...box.querySelectorAll('*')].map(({ localName, attributes }) => [
          localName,
          Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
        ]),
      ]);
  try {
    await page.goto('/m/helpDetail?id=mixed');
    const fromGateway = await outline();
    await goTo(page, '/m/download');
    await expect(page.getByRole('article')).toHaveCount(0);
    await goTo(page, '/m/helpDetail?id=mixed');
    await expect(page.getByRole('cell')).toBeVisible();
    expect(fromGateway).toEqual(await outline());
  } finally {
    await site.db.delete(helpEntries).where(eq(helpEntries.id, 'mixed'));
  }
});

test('a cover that failed before the scripts arrived gets its fallback', async ({
  page,
  faultProxy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  faultProxy.inject(faults.overloaded, /covers/);
  const start = await openWithoutScripts(page, '/m/home');
  await expect(tiles(page).nth(1).locator('img')).toHaveJSProperty('complete', true);
  await start();
  await expect(tiles(page).nth(1).locator('img')).toHaveAttribute('src', /logo/);
});

test('if the scripts fail to load, the page says so and its links still work', async ({
  page,
  faultProxy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  consoleErrors.allow(/lanternApp is not defined/);
  faultProxy.inject(faults.unplugged, /assets\/classic-index/);
  await page.goto('/m/home');
  await expect(page.getByRole('alert')).toContainText('The app did not load');
  await link(page, 'Promotions').last().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Promotions');
});

test(
  'the worker is registered though the page never finishes loading, and is handed the answers',
  { tag: '@worker' },
  async ({ page, faultProxy }) => {
    faultProxy.inject(faults.silence, /covers\/gilded-tusk/);
    await page.goto('/m/home', { waitUntil: 'commit' });
    await untilHomeIsSaved(page);
    expect(await page.evaluate(() => document.readyState)).toBe('interactive');
    expect(faultProxy.requests(/system\/status|game\/hot/)).toEqual([]);

    faultProxy.clearFaults();
    await page.reload();
    await expect(tiles(page)).toHaveCount(20);
    await expect(page.locator('#page-state')).toHaveCount(0);
  },
);
