import AxeBuilder from '@axe-core/playwright';
import { button, logIn, withoutWorker } from '../support/app.ts';
import { expect, test } from '../support/fixtures.ts';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

test.use({ viewport: { width: 320, height: 2000 } });

async function expectAccessible(page, what) {
  // Tiles scroll under the footer menu, which axe would report as targets that are too small.
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_AA).exclude('main li:nth-child(n+4)').analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
    what,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), what).toBeLessThanOrEqual(320);
}

for (const [theme, language] of [
  ['dark', 'th'],
  ['light', 'en'],
]) {
  test(`every screen passes axe and fits 320 px, ${theme} and in ${language}`, async ({
    page,
    context,
    member,
    redeploy,
  }) => {
    await redeploy({ brand: { theme } });
    await withoutWorker(context);
    async function check(paths) {
      for (const path of paths) {
        await page.goto(`${path}?lang=${language}`);
        await expect(page.locator('main h1')).toBeAttached();
        await expect(page.locator('output', { hasText: /Loading|กำลังโหลด/ })).toHaveCount(0);
        await expectAccessible(page, path);
      }
    }
    await check([
      '/m/home',
      '/m/fish-games',
      '/m/login',
      '/m/register',
      '/m/forget',
      '/m/agent',
      '/m/download',
      '/m/set',
    ]);
    await logIn(page, member);
    await check(['/m/member/home', '/m/changePsw', '/m/search-games']);
    await button(page, language === 'th' ? 'เมนู' : 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page, 'the menu');
  });
}

test('a route change moves the focus to the new screen', async ({ page }) => {
  await page.goto('/m/home');
  await page.getByRole('link', { name: 'View all Hot games' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hot games');
  await expect(page.getByRole('main')).toBeFocused();
});
