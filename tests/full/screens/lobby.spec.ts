import { button, switchLanguage, tiles, visitHome, workerOnlyIfTagged } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

test.beforeEach(workerOnlyIfTagged);

const section = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

test('home shows twenty hot games, every seventh one large, and a row for each category', async ({ page }) => {
  await page.goto('/m/home');
  const hot = tiles(section(page, 'Hot games'));
  await expect(hot).toHaveCount(20);
  const large = await hot.evaluateAll((all) => all.flatMap((tile, index) => (tile.offsetWidth > 200 ? index : [])));
  expect(large).toEqual([0, 7, 14]);
  await expect(page.locator('main h2:not(footer *)')).toHaveText([
    'Hot games',
    'Slots',
    'Live tables',
    'Fishing',
    'Cards',
    'Sports',
    'Esports',
    'Lottery',
    'E-lottery',
    'Roosters',
    'Promotions',
  ]);

  const row = section(page, 'Slots').locator('ul');
  await expect(tiles(row)).toHaveCount(0);
  await row.scrollIntoViewIfNeeded();
  await expect(tiles(row)).toHaveCount(16);
  await button(page, 'Next: Slots').click();
  await expect(row).toHaveJSProperty('scrollLeft', 3 * 114);
});

test('the category strip swaps the content in place, and "View all" opens the list', async ({ page }) => {
  await page.goto('/m/home');
  const strip = page.getByRole('navigation', { name: 'Categories' });
  await strip.getByRole('link', { name: 'Overview' }).click();
  await expect(page.locator('main h2')).toContainText(['Sports', 'Live tables', 'Hot games', 'Fishing', 'Cards']);
  await expect(page.getByRole('link', { name: 'See every slot' })).toHaveAttribute('href', '/m/slot-games');
  await strip.getByRole('link', { name: 'Esports' }).click();
  await expect(page).toHaveURL('/m/home?category=ESPORTS');
  await expect(strip.locator('[aria-current]')).toHaveText('Esports');
  await expect(tiles(page)).toHaveCount(5);
  await page.getByRole('link', { name: 'View all Esports' }).click();
  await expect(page).toHaveURL('/m/esport-games');
  await expect(page).toHaveTitle('Esports · Lantern');
  await expect(page.getByText('5 games')).toBeVisible();
});

test("the category strip and the rows follow the operator's order, and every kind of entry works", async ({
  page,
  redeploy,
}) => {
  await redeploy({ brand: { menu: ['SUPPORT', 'FISH', 'NEW', 'JACKPOT', 'WINNERS', 'PROMOTION'] } });
  await page.goto('/m/home');
  const strip = page.getByRole('navigation', { name: 'Categories' });
  const entries = ['Hot', 'Support', 'Fishing', 'New', 'Jackpots', 'Winners', 'Promotions'];
  await expect(strip.locator('a, button')).toHaveText(entries);
  await expect(page.locator('main h2')).toContainText(['Hot games', 'Fishing', 'Slots']);
  for (const [name, heading, list] of [
    ['New', 'New games', 'new-games'],
    ['Jackpots', 'Jackpots', 'jackpots'],
  ]) {
    await strip.getByRole('link', { name }).click();
    await expect(tiles(section(page, heading)).first()).toBeVisible();
    await expect(page.getByRole('link', { name: `View all ${heading}` })).toHaveAttribute('href', `/m/${list}`);
  }
  for (const [name, dialog] of [
    ['Winners', 'Winner board'],
    ['Support', 'Contact support'],
  ]) {
    await button(strip, name).click();
    await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await strip.getByRole('link', { name: 'Promotions' }).click();
  await expect(page).toHaveURL('/m/activity');
});

test('aliases and unknown paths redirect, and keep their query', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 404 .*\/no\/such\/page$/);
  for (const [from, to] of [
    ['/m', '/m/home'],
    ['/m/', '/m/home'],
    ['/m/index', '/m/home'],
    ['/m/index.html?category=FISH', '/m/home?category=FISH'],
    ['/m/constructor', '/m/home'],
    ['/no/such/page', '/m/home'],
    ['/m/play', '/m/home'],
    ['/m/poker-games', '/m/pvp-games'],
    ['/m/home?category=NONSENSE', /\/m\/home/],
  ]) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
    await expect(tiles(page).first()).toBeVisible();
  }
});

test('back without history goes home, and never leaves the app', async ({ page }) => {
  await page.goto('/m/fish-games');
  await button(page, 'Back').click();
  await expect(page).toHaveURL('/m/home');
});

test('the language comes from the link, then the saved choice, and every tab follows the picker', async ({
  page,
  context,
}) => {
  await page.goto('/m/home?lang=TH');
  await expect(tiles(page).first()).toContainText('ฟีนิกซ์เพลิง');
  const other = await context.newPage();
  await other.goto('/m/slot-games');
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('สล็อต');
  await switchLanguage(other, 'English');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
  await expect(tiles(page).first()).toContainText('Ember Phoenix');
});

test('a popup closes on Escape, and gives the focus back', async ({ page }) => {
  await page.goto('/m/home');
  await button(page, 'Support').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('link', { name: /Email/ })).toHaveAttribute(
    'href',
    'mailto:support@lantern.example',
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Support')).toBeFocused();
});

const withBanners = (count, fields = {}) =>
  faults.rewrite((answer) => {
    const [first] = JSON.parse(answer.body).value.banners;
    const banners = Array.from({ length: count }, (_, index) => ({
      ...first,
      id: `${index}`,
      title: `Banner ${index}`,
      ...fields,
    }));
    return { ...answer, body: JSON.stringify({ success: true, value: { banners } }) };
  });

// The jackpot's winners are a carousel too, once an earlier test has won a round.
const featuredSlides = (page) => page.getByRole('region', { name: 'Featured' }).locator('.swiper-slide');

for (const count of [0, 1, 2, 5]) {
  test(`a carousel of ${count} has no blank slide, and autoplays only with more than one`, async ({
    page,
    faultProxy,
  }) => {
    faultProxy.servesShell = true;
    faultProxy.inject(withBanners(count), /banner\/list/);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.goto('/m/home');
    await expect(tiles(page).first()).toBeVisible();
    await expect(featuredSlides(page)).toHaveCount(count);
    await expect(page.locator('main img[src*=hero]').first()).toBeVisible();
    await expect(button(page, 'Pause slides')).toHaveCount(count > 1 ? 1 : 0);
    if (count < 2) return;
    // From here the slides move only when the test moves the clock.
    await page.clock.pauseAt(Date.now() + 120_000);
    const current = async () =>
      Number(/\d/.exec(await page.locator('[aria-current="true"]').getAttribute('aria-label')));
    const first = await current();
    // A slide's timer starts when the previous transition has ended.
    await expect.poll(() => page.clock.fastForward(5000).then(current)).not.toBe(first);
    await button(page, 'Pause slides').click();
    await expect(button(page, 'Play slides')).toBeVisible();
    const shown = await current();
    await expect(page.getByText(`Banner ${shown - 1}`)).toBeInViewport({ ratio: 1 });
    await page.clock.fastForward(6000);
    expect(await current()).toBe(shown);
  });
}

test('a banner whose link is a script renders without a link', async ({ page, faultProxy }) => {
  faultProxy.servesShell = true;
  faultProxy.inject(withBanners(1, { linkage: 'javascript:alert(1)' }), /banner\/list/);
  await page.goto('/m/home');
  await expect(page.getByText('Banner 0')).toBeVisible();
  await expect(featuredSlides(page).locator('a')).toHaveCount(0);
});

test('a bad item is dropped, and the rest of its list stays', { tag: '@worker' }, async ({ page, faultProxy }) => {
  faultProxy.servesShell = true;
  faultProxy.inject(
    faults.rewrite((answer) => ({ ...answer, body: answer.body.replace('"nodeId":"1001"', '"nodeId":null') })),
    /game\/hot/,
  );
  await visitHome(page);
  await expect(tiles(section(page, 'Hot games'))).toHaveCount(19);
});

test('a route change moves the focus to the new screen, and sets the title', async ({ page }) => {
  await page.goto('/m/home');
  await page.getByRole('link', { name: 'View all Hot games' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hot games');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveTitle(/^Hot games/);
});

test('home keeps its scroll position after tapping a game and going back', async ({ page }) => {
  await page.goto('/m/home');
  await section(page, 'Lottery').scrollIntoViewIfNeeded();
  const tile = tiles(section(page, 'Lottery')).first();
  await tile.scrollIntoViewIfNeeded();
  const { y } = await tile.boundingBox();
  await tile.click();
  await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();
  await page.goBack();
  await expect.poll(async () => Math.abs((await tile.boundingBox()).y - y)).toBeLessThan(10);
});
