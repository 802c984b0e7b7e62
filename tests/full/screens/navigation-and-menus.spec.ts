import { button, fillLogin, goTo, headerBalance, tiles } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import {
  dialog,
  expectAccessibleAndFits,
  footerMenu,
  link,
  NARROW,
  pageTitle,
  swipe,
} from '#tests/support/browser/screens.ts';
import { expectToast } from '#tests/support/browser/toasts.ts';
import { faults, startFaultProxy } from '#tests/support/servers/fault-proxy.ts';

test.use({ serviceWorkers: 'block' });

test('each screen has its title and banners, and its back arrow goes to the right screen', async ({ page }) => {
  await page.goto('/m/home');
  await expect(tiles(page).first()).toBeVisible();

  const ownTitles = {
    '/m/activityDetail?id=demo-photo': 'Show us the lights where you are',
    '/m/noticeDetail?id=demo-scams': 'We will never ask for your password',
  };
  for (const [path, title, back, banner, linkage] of [
    ['/m/activity', 'Promotions', '/m/home', 'Start missions', '/m/activityDetail?id=demo-missions'],
    ['/m/download', 'Get the app', '/m/home', 'One tap from', '/m/help?tag=install'],
    ['/m/register', 'Sign up', '/m/set', 'are waiting'],
    ['/m/lott', 'Lottery', '/m/home', 'Pick a number', '/m/lott'],
    ['/m/gameCenter', 'Game centre', '/m/home', 'Spin the reels', '/m/slot-games'],
    ['/m/fish-games', 'Fishing', '/m/set', 'Treasure under', '/m/fish-games'],
    ['/m/help', 'Help centre', '/m/set', 'Every round', '/m/help?tag=fair-games'],
    ['/m/activityDetail?id=demo-photo', 'Promotions', '/m/set'],
    ['/m/noticeDetail?id=demo-scams', 'Announcement', '/m/set'],
  ]) {
    await goTo(page, '/m/set');
    await expect(pageTitle(page)).toHaveText('Settings');
    await goTo(page, path);
    await expect(pageTitle(page)).toHaveText(title);
    await expect(page).toHaveTitle(`${ownTitles[path] ?? title} · Lantern`);
    const slide = page.getByRole('region', { name: 'Featured' }).locator('.swiper-slide > *').first();
    if (banner) await expect(slide).toContainText(banner);
    if (banner) expect(await slide.getAttribute('href')).toBe(linkage ?? null);
    await button(page, 'Back').click();
    await expect(page).toHaveURL(back);
  }

  await test.step('a screen fades in, except after a back swipe of over 100 px', async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await goTo(page, '/m/notice');
    await expect(pageTitle(page)).toHaveText('Announcements');
    await expect(page.getByRole('main')).toHaveCSS('animation-duration', '0.3s');
    await swipe(page, { x: 80, y: 600 }, 90);
    await swipe(page, { x: 80, y: 600 }, 140);
    await expect(pageTitle(page)).toHaveText('Settings');
    await expect(page.getByRole('main')).toHaveCSS('animation-name', 'none');
    await page.emulateMedia({ reducedMotion: 'reduce' });
  });

  await test.step("a long swipe goes back once, and the browser's own gesture is turned off", async () => {
    await goTo(page, '/m/help');
    await expect(pageTitle(page)).toHaveText('Help centre');
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-x', 'none');
    await swipe(page, { x: 80, y: 70 }, 280);
    await expect(pageTitle(page)).toHaveText('Settings');
  });

  await test.step('the logo goes back to the hot list and to the top', async () => {
    await goTo(page, '/m/home?category=RNG');
    for (const url of ['/m/home?category=RNG', '/m/home']) {
      await expect(page).toHaveURL(url);
      await tiles(page).nth(15).scrollIntoViewIfNeeded();
      await link(page.getByRole('banner'), 'Lantern').click();
      await expect(page.getByRole('heading', { name: 'Hot games' })).toBeInViewport();
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });
});

test('the menus follow the session and the flags, and the footer and pictures follow the brand', async ({
  page,
  member,
  site,
  faultProxy,
  redeploy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  const services = page.getByRole('navigation', { name: 'All services' }).locator('> *');
  const footerItems = footerMenu(page).locator('> *');
  const labels = (names) => names.split(',').map((name) => new RegExp(`^${name}`));

  await test.step("a visitor's menus", async () => {
    await page.goto('/m/home');
    await expect(footerItems).toHaveText(['Home', 'Promotions', 'Invite', 'Support', 'Member']);
    await expect(link(page, 'Invite')).toHaveAttribute('href', '/m/login?redirect=/m/referral');
    await button(page, 'Menu').click();
    await expect(link(page, 'Reward centre')).toHaveAttribute('href', '/m/rewardCenter');
    await expect(link(page, 'Withdraw')).toHaveAttribute('href', '/m/withdraw');
    await link(page, 'All services').click();
    await expect(dialog(page)).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'Promotions' }).getByRole('listitem')).toHaveCount(3);
    await expect(link(page, 'Rebate')).toHaveAttribute('href', '/m/member/manualRebate');
    await expect(button(page, 'Log out')).toHaveCount(0);
  });

  await test.step("a member's balance is masked while hidden or refreshing", async () => {
    await page.setViewportSize({ ...NARROW, height: 1200 });
    await goTo(page, '/m/login?redirect=/m/home');
    await fillLogin(page, member);
    await expect(headerBalance(page)).toHaveText('5,000.00');
    await expect(link(page, 'Top up')).toHaveAttribute('href', '/m/voucherCenter');
    await expect(link(page, 'Invite')).toHaveAttribute('href', '/m/referral');
    const held = faultProxy.holdNext(/wallet\/balance/);
    await headerBalance(page).click();
    await expect(headerBalance(page)).toHaveText('******');
    (await held)();
    await expect(headerBalance(page)).toHaveText('5,000.00');
    await button(page, 'Hide balance').click();
    await button(page, 'Menu').click();
    await expect(dialog(page).getByTestId('balance')).toHaveText('******');
    await expectAccessibleAndFits(page);
    await link(page, /^All services 4 unread/).click();
    await expect(page.getByRole('progressbar', { name: 'Next level: VIP 2' })).toHaveJSProperty('value', 0);
    await expect(services).toHaveCount(17);
    await expectAccessibleAndFits(page);
  });

  const cdn = await startFaultProxy(site.url);
  cdn.inject(faults.unplugged, /ember-phoenix/);
  const off = (names) => Object.fromEntries(names.split(' ').map((name) => [name, false]));
  await redeploy({
    whitelabel: off('REWCEN3 MANPLAYREB3 TRANSBETREPMEM3 TRANSREC3 MAILCEN SECPRIV CBS3'),
    promotions: { categories: off('LOGIN MISSION_MANUAL REFERRAL'), vipBenefits: false },
    contacts: [],
    site: { imageCDNs: [cdn.url], domains: ['https://lantern.example'] },
    brand: { firstYear: 2019, footer: { community: [{ name: 'Our forum', link: 'https://forum.lantern.example/' }] } },
  });

  await test.step('features that are turned off are removed from the menus', async () => {
    await page.reload();
    await expect(services).toHaveText(labels('Promotions,Announcements,Safer play,Help centre,Support,Log out'));
    await expect(footerItems).toHaveText(labels('Home,Promotions,Support,Member'));
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await link(page, 'Home').click();
    await button(page, 'Menu').click();
    await expectToast(page, 'The reward centre is not open. Please contact support.', 2000, () =>
      button(page, 'Reward centre').click(),
    );
  });

  await test.step('pictures come from the CDN, or from the origin when it fails', async () => {
    await expect(tiles(page).nth(1).locator(`img[src^="${cdn.url}/media/"]`)).toHaveJSProperty('naturalWidth', 240);
    await expect(tiles(page).first().locator('img[src^="/media/"]')).toHaveJSProperty('naturalWidth', 480);
  });

  await test.step("home's footer loads when it comes near", async () => {
    const footer = page.locator('footer');
    await expect(footer).toHaveCount(0);
    await page.keyboard.press('End');
    await expect(footer).toContainText(/Community.*https:\/\/lantern.example.*© 2019–\d{4} Lantern/);
    await expect(link(footer, 'Our forum')).toHaveAttribute('href', 'https://forum.lantern.example/');
    await link(footer, 'Privacy').click();
    await expect(page.getByRole('article').getByRole('heading').first()).toHaveText('Privacy');
  });
  cdn.close();
});
