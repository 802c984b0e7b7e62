import { formatCoins } from '#contract/core/coins.ts';
import { button } from '#tests/support/browser/app.ts';
import { axeViolations } from '#tests/support/browser/axe.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';

const STAKE = 1000;

async function openShooter(page, site, gameId) {
  const member = await site.newMember();
  const before = await member.balance();
  await page.goto((await member.launch(gameId)).gameUrl);
  const actions = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().endsWith('/step')) actions.push(request.postDataJSON().action);
  });
  return {
    actions,
    /** The wallet must have paid exactly the catches that the page shows. */
    expectPaid: async () => {
      await expect(page.getByRole('status').filter({ hasText: /of 10 shots.+Balance/ })).toBeAttached();
      const caught = await page.locator('[data-state=caught]').allTextContents();
      const payout = caught.reduce((total, multiple) => total + (multiple * STAKE) / 10, 0);
      expect(await member.balance()).toBe(before - STAKE + payout);
      await expect(page.getByTestId('balance')).toHaveText(formatCoins(before - STAKE + payout));
      await expect(page.getByTestId('spins')).toHaveText('1');
      await expect(page.locator('.won')).toHaveCount(Number(payout > STAKE));
    },
  };
}

test('a volley is fired by keyboard in a still sea, and survives a reload and a lost answer', async ({
  page,
  site,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  await page.setViewportSize({ width: 320, height: 568 });
  const { actions, expectPaid } = await openShooter(page, site, 'bullion-shark');
  await expect(button(page, 'Keep the fish still')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Load 10 shots for 10.00').press('Enter');
  await expect(button(page, 'Fire (10 left)')).toBeFocused();

  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('radio', { name: 'Gold shark, pays ×100' })).toBeChecked();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('status').filter({ hasText: /^Gold shark (got away|caught).+left: 9$/ })).toBeAttached();
  expect(await axeViolations(page)).toEqual([]);

  await page.reload();
  await expect(button(page, 'Fire (9 left)')).toBeVisible();
  await page.getByRole('radio', { name: 'Minnow, pays ×2' }).press('ArrowRight');
  await page.route('**/step', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.press('Space');
  await expect(button(page, 'Try again')).toBeFocused();
  await expect(button(page, 'Fire (8 left)')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Fire (8 left)')).toBeEnabled();
  for (let shot = 0; shot < 8; shot++) await page.keyboard.press('Space');
  await expectPaid();
  // The shot whose answer was lost is sent twice.
  expect(actions).toEqual(['100', ...Array(10).fill('3')]);
});

test('taps fire ten shots and no more, while the first answer is held back', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const { actions, expectPaid } = await openShooter(page, site, 'pincer-bay');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/step', (route) => released.then(() => route.continue()));
  await button(page, 'Load 10 shots for 10.00').tap();
  await expect(button(page, 'Fire (10 left)')).toBeVisible();

  const { x, y } = await page.getByRole('img', { name: 'The sea, with fish to aim at' }).boundingBox();
  for (let tap = 0; tap < 9; tap++) await page.touchscreen.tap(x + 30 + tap * 40, y + 150);
  await expect.poll(() => actions).toHaveLength(1);
  await button(page, 'Fire (1 left)').tap();
  await page.touchscreen.tap(x + 100, y + 150);
  await expect(button(page, 'Fire (0 left)')).toBeDisabled();
  release();
  await expectPaid();
  expect(actions).toHaveLength(10);
});
