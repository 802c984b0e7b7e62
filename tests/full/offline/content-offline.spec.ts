import {
  button,
  connectionBar,
  field,
  fillLogin,
  goTo,
  savedKeys,
  switchLanguage,
  tiles,
  untilSavedAhead,
  visitHome,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { dialog, expectAccessibleAndFits, link, openItems } from '#tests/support/browser/screens.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

test('after one visit to home, every content screen opens offline, in both languages', async ({
  page,
  context,
  site,
  member,
  network,
}) => {
  const main = page.getByRole('main');
  await site.call('addFavourite', { nodeId: '1001' }, member);
  await site.call('addRecent', { nodeId: '1002' }, member);
  await site.call('joinPromotion', { promotionId: 'demo-missions' }, member);
  const [raffle] = (await site.call('raffleList')).value.raffles;
  await site.call('joinPromotion', { promotionId: raffle.id }, member);
  await asStaff(site, 'support reply', { member: member.username, message: 'Welcome aboard.' });
  await visitHome(page);
  await untilSavedAhead(page, site);
  await goTo(page, '/m/login?redirect=/m/chat');
  await fillLogin(page, member);
  await expect(page.getByRole('log')).toContainText('Welcome aboard.');
  await expect.poll(async () => (await savedKeys(page)).join()).toContain('promotion/states');
  await expect.poll(async () => (await savedKeys(page)).join()).toContain('raffle/entries');
  await network.off(context);

  await test.step('screens that were never opened show their content', async () => {
    await page.goto('/m/activity');
    await expect(connectionBar(page)).toContainText('Offline');
    await expect(main.locator('img[src*=promotions]').first()).toHaveJSProperty('naturalWidth', 716);
    await expect(main.locator('strong')).toHaveText('5,000 coins');
    for (const [path, text] of [
      ['/m/activityDetail?id=demo-missions', 'You received 300.00 play coins.'],
      [`/m/activityDetail?id=${raffle.id}`, 'Your entries1'],
      ['/m/rewardCenter?part=raffles', 'Your entries1'],
      ['/m/notice?index=2', 'Anyone who asks for your password'],
      ['/m/noticeDetail?id=demo-offline', 'See what works offline'],
      ['/m/help?tag=safer-play', 'Keep children away'],
      ['/m/helpDetail?tag=privacy', 'All help topics'],
      ['/m/menu', 'Start today'],
    ]) {
      await goTo(page, path);
      await expect(main).toContainText(text);
    }
    for (const [path, nodeId] of [
      ['/m/favorite', '1001'],
      ['/m/recent-games', '1002'],
    ]) {
      await goTo(page, path);
      await expect(tiles(page)).toHaveAttribute('data-node-id', nodeId);
    }
  });

  await test.step('an action fails at once, and keeps what was typed', async () => {
    await goTo(page, '/m/activityDetail?id=demo-sign-in');
    await button(page, 'Join this promotion').click();
    await expect(page.getByRole('alert')).toContainText('No connection');
    for (const [path, name, action] of [
      ['/m/applyReward?id=demo-feedback', 'remarks', 'Send application'],
      ['/m/chat', 'text', 'Send'],
    ]) {
      await goTo(page, path);
      await field(page, name).fill('More lanterns');
      await button(page, action).click();
      await expect(page.getByRole('alert')).toContainText('No connection');
      await expect(field(page, name)).toHaveValue('More lanterns');
    }
    await expect(page.getByRole('log')).toContainText('Welcome aboard.');
  });

  await test.step('the contacts open, and the other language is complete', async () => {
    await goTo(page, '/m/home');
    await button(page, 'Support').click();
    await expect(link(dialog(page), /Email/)).toHaveAttribute('href', 'mailto:support@lantern.example');
    await page.keyboard.press('Escape');
    await switchLanguage(page, 'ไทย');
    await page.getByRole('button', { name: /^ยินดีต้อนรับสู่เทศกาลโคมลอย/ }).click();
    await link(dialog(page), 'คู่มือเริ่มต้นใช้งาน').click();
    await expect(openItems(page)).toHaveText('เริ่มต้นใช้งาน');
    await goTo(page, '/m/activityDetail?id=demo-sign-in');
    await expect(main).toContainText(/ของขวัญเช็กอินรายวัน.*ระยะยาว.*เข้าร่วมโปรโมชั่น/);
    await expectAccessibleAndFits(page);
  });
});
