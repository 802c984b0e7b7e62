import { formatCoins } from '#contract/core/coins.ts';
import { titleOf } from '#studio/server/titles.ts';
import themes from '#studio/themes.gen.json' with { type: 'json' };
import { button } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectAccessible } from '#tests/support/browser/game-page.ts';

test.use({ viewport: { width: 320, height: 568 } });

const sellerOf = (game) =>
  Object.keys(themes.games).find((gameId) => new RegExp(`^${game}/.+-feature$`).test(titleOf(gameId).rulesId));

/** The page's clock is moved on until the main button can be pressed again. */
async function waitForButton(page) {
  await expect(async () => {
    await page.clock.runFor(2500);
    expect(await page.locator('#play').getAttribute('aria-disabled')).toBe('false');
  }).toPass({ intervals: [20] });
}

for (const game of ['five-reels', 'cascade']) {
  test(`${game}: free spins are bought, wait for each tap, survive a reload and are paid`, async ({ page, site }) => {
    // Scatters may raise the free spins to 40.
    test.slow();
    const member = await site.newMember();
    await page.clock.install();
    await page.goto((await member.launch(sellerOf(game), 'en')).gameUrl);
    await expect(button(page, 'Spin')).toBeVisible();
    const play = page.locator('#play');
    const sign = page.locator('.slot-bottom-sign');

    await button(page, 'Rules and fairness').click();
    await expect(page.getByRole('row', { name: /^Feature buy 9\d\.\d\d%/ })).toBeVisible();
    await expect(page.getByRole('row', { name: /^J \d/ })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: /^Buy \d+ free spins/ }).click();
    await expect(play).toHaveText(/^Buy free spins for \d+$/);
    await play.dblclick();
    await expect(sign).toHaveText(/^Free spins 0\//);
    await waitForButton(page);
    await page.clock.runFor(60_000);
    await expect(sign).toHaveText(/^Free spins 0\//);

    await play.dblclick();
    await waitForButton(page);
    await expect(page.getByRole('status').filter({ hasText: /^Row 1: .+ Free spins left: \d+/ })).toBeAttached();
    const afterOne = await sign.textContent();
    expect(afterOne).toMatch(/^Free spins 1\//);
    await page.reload();
    await expect(sign).toHaveText(afterOne);
    await expect(page.getByRole('button', { name: /^Buy \d+ free spins/ })).toBeDisabled();
    await expectAccessible(page);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    while ((await play.textContent()) !== 'Spin') {
      await play.press('Enter');
      await waitForButton(page);
    }
    await expect(page.locator('#result')).toContainText(/The total of \d+ free spins|jackpot/);
    await expect(page.getByTestId('spins')).toHaveText('1');
    await expect(page.getByTestId('balance')).toHaveText(formatCoins(await member.balance()));
    const isAhead = (await page.getByTestId('net').textContent()).startsWith('+');
    await expect(page.locator('.won')).toHaveCount(Number(isAhead));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
