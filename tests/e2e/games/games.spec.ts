import { formatCoins } from '#contract/core/coins.ts';
import { button, returnToForeground } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectAccessible } from '#tests/support/browser/game-page.ts';
import { advanceToDraw } from '#tests/support/gateway/studio-client.ts';

const PACE_MS = 5000;

test.use({ viewport: { width: 320, height: 568 } });

// These tests move the clock, so each has its own gateway.
async function startPlaying(page, redeploy) {
  const site = await redeploy();
  const member = await site.newMember();
  return {
    site,
    member,
    open: async (gameId, language = 'en', fields = {}) => {
      site.advanceClock(PACE_MS);
      await page.goto((await member.launch(gameId, language, fields)).gameUrl);
      await expect(page.getByTestId('balance')).toHaveText(/\d/);
    },
    /** Checks that the result is announced, the wallet matches, and only a return above the stake is shown as a win. */
    expectSettled: async () => {
      const told = page.getByRole('status').filter({ hasText: /Balance|ยอดคงเหลือ/ });
      await expect(told).toBeAttached();
      await expect(page.getByTestId('spins')).toHaveText('1');
      await expect(page.getByTestId('balance')).toHaveText(formatCoins(await member.balance()));
      const isAhead = (await page.getByTestId('net').textContent()).startsWith('+');
      await expect(page.locator('.won')).toHaveCount(Number(isAhead));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    },
  };
}

test('a round of each kind of game is played, announced and paid', async ({ page, redeploy }) => {
  const { site, open, expectSettled } = await startPlaying(page, redeploy);

  await test.step('classic reels', async () => {
    await open('mango-season');
    await button(page, 'Spin').click();
    await expectSettled();
    await expect(button(page, 'Spin')).toBeVisible();
  });

  await test.step('baccarat, by keyboard, and its rules', async () => {
    await open('backyard-baccarat');
    await page.getByRole('radio', { name: /Player/ }).press('ArrowLeft');
    await button(page, 'Bet on Banker').press('Enter');
    await expectSettled();
    await expect(page.getByRole('img', { name: /^Player: .+ of .+ Banker: / })).toBeVisible();
    await expect(button(page, 'Bet on Banker')).toBeDisabled();
    await expectAccessible(page);
    await button(page, 'Rules and fairness').click();
    await expect(page.getByRole('row', { name: /^Banker 99\.97%/ })).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('This is a sandbox baccarat game');
  });

  for (const [gameId, language, shown] of [
    ['siam-hi-lo', 'th', /^ลูกเต๋า \d \+ \d \+ \d = \d+$/],
    ['funfair-wheel', 'en', /^(Red|Black|Green) \d+$/],
    ['barnyard-sprint', 'en', /^[\w ]+ \d, [\w ]+ \d, [\w ]+ \d$/],
  ]) {
    await test.step(`${gameId}`, async () => {
      await open(gameId, language);
      await page.getByRole('radio').last().check();
      await page.getByRole('button', { name: /^(Bet on|เดิมพัน) / }).click();
      await expectSettled();
      await expect(page.getByRole('img', { name: shown })).toBeVisible();
    });
  }

  for (const [gameId, buy] of [
    ['village-bingo', 'Buy a card'],
    ['moonlight-lotto', 'Buy number 07'],
  ]) {
    await test.step(`${gameId}, over a draw`, async () => {
      await advanceToDraw(site, gameId);
      await open(gameId);
      if (gameId === 'moonlight-lotto') {
        await page.getByLabel('Tens digit').selectOption('0');
        await page.getByLabel('Last digit').selectOption('7');
      }
      await button(page, buy).click();
      await expect(page.getByRole('img', { name: 'Not drawn yet' })).toBeVisible();
      await expect(page.getByTestId('net')).toHaveText('−10.00');
      await advanceToDraw(site, gameId);
      await returnToForeground(page);
      await expectSettled();
      await expect(page.getByRole('img', { name: /^Drawn: \d/ })).toBeVisible();
    });
  }
  await expectAccessible(page);
  await button(page, 'Past results').click();
  await expect(page.getByRole('heading', { name: 'Past results' })).toBeInViewport();
});

test("free play leaves the balance alone, and the wallet's refusals are explained", async ({
  page,
  redeploy,
  consoleErrors,
}) => {
  const { site, member, open } = await startPlaying(page, redeploy);
  await open('scarlet-or-sable', 'en', { freePlay: 1 });
  await expect(page.getByTestId('ribbon')).toContainText('Free play');
  await button(page, 'Bet on Red').click();
  await expect(page.getByTestId('balance')).toHaveText(/^(10,010|9,990)\.00$/);
  expect(await member.balance()).toBe(500_000);

  consoleErrors.allowFailedRequests();
  await open('plumage-pageant');
  await page.evaluate(() => addEventListener('message', ({ data }) => (document.title = data.type)));
  for (const [errorCode, shown] of [
    ['wallet.reality_check', 'Time to check in'],
    ['wallet.limit_reached', 'This bet would pass your limit'],
    ['wallet.not_yet_invented', '<b>Not today.</b>'],
  ]) {
    const refusal = { success: false, errorCode, message: '<b>Not today.</b>' };
    site.interceptWallet = (request, send) =>
      request.url.endsWith('/bet') ? Response.json(refusal, { status: 403 }) : send(request);
    site.advanceClock(PACE_MS);
    await page.getByRole('button', { name: /^Bet on/ }).click();
    await expect(page.getByText(shown, { exact: true })).toBeVisible();
    await expect(page).toHaveTitle('lantern:round-settled');
  }
  await expect(button(page, 'Back to the lobby')).toBeVisible();
});
