import { logIn, withoutWorker } from '#tests/support/browser/app.ts';
import { clippedParts } from '#tests/support/browser/clipping.ts';
import { visitEveryScreen } from '#tests/support/browser/every-screen.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';

// A 360 px phone at 150% zoom.
test.use({ viewport: { width: 240, height: 520 } });
test.beforeEach(({ context }) => withoutWorker(context));

const MILLIONAIRES = { wallet: { welcomeCoins: 1_000_000 } };

for (const language of ['en', 'th']) {
  test(`at 240 px every control is on screen and no figure is cut: ${language}`, async ({ page, redeploy }) => {
    test.setTimeout(600_000);
    const site = await redeploy({ ...MILLIONAIRES, brand: { languages: [language] } });
    const cut = [];
    await visitEveryScreen(page, site, async (name) => {
      cut.push(...(await clippedParts(page)).map((part) => `${name}: ${part}`));
    });
    expect(cut).toEqual([]);
  });
}

test('at 240 px each kind of game shows its whole balance, and can be played', async ({ page, redeploy }) => {
  const member = await (await redeploy(MILLIONAIRES)).newMember();
  for (const gameId of [
    'tuk-tuk-turbo',
    'mango-season',
    'backyard-baccarat',
    'velvet-baccarat',
    'siam-hi-lo',
    'funfair-wheel',
    'midnight-wheel',
    'barnyard-sprint',
    'berry-bingo',
    'bubble-lotto',
  ]) {
    await page.goto((await member.launch(gameId, 'en')).gameUrl);
    await expect(page.getByTestId('balance')).toHaveText('1,000,000.00');
    expect(await clippedParts(page), gameId).toEqual([]);
    await page.locator('#play').scrollIntoViewIfNeeded();
    await expect(page.locator('#play')).toBeInViewport({ ratio: 0.9 });
  }
});

test("a large balance is not cut off in home's header at any width", async ({ page, redeploy }) => {
  await logIn(page, await (await redeploy(MILLIONAIRES)).newMember());
  for (const width of [300, 320, 360, 390]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await clippedParts(page), `${width} px`).toEqual([]);
  }
});
