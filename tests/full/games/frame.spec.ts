import { button, goTo, logIn, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectAccessibleAndFits, NARROW } from '#tests/support/browser/screens.ts';
import { advanceToDraw } from '#tests/support/gateway/studio-client.ts';

test.use({ viewport: NARROW, contextOptions: { reducedMotion: 'reduce' } });

function countSounds() {
  window.sounds = 0;
  const { start } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
  AudioScheduledSourceNode.prototype.start = function (when) {
    window.sounds++;
    start.value.call(this, when);
  };
}

const nextRound = (page) =>
  page
    .waitForResponse((response) => response.url().endsWith('/studio/api/round') && response.ok())
    .then(async (response) => (await response.json()).value.round);

test('a game wears the brand, plays by keyboard, sounds only after a tap, and remembers that it was muted', async ({
  page,
  context,
  redeploy,
}) => {
  const logo = 'tests/support/orchid/orchid.svg';
  const site = await redeploy({ brand: { name: 'Orchid', logo, colors: { accent: '#7a1fd0' } } });
  await withoutWorker(context);
  await context.addInitScript(countSounds);
  const member = await site.newMember();
  const { nodeId } = (await site.call('launchGame', { gameId: 'rising-lantern' }, member)).value;
  await logIn(page, member);
  await goTo(page, `/m/play?nodeId=${nodeId}`);
  const game = page.frameLocator('iframe');
  const sounds = () => game.locator('body').evaluate(() => window.sounds);
  const [spin, mute] = [button(game, 'Spin'), button(game, 'Mute the sound')];

  await expect(spin).toBeEnabled();
  await expect(spin).toHaveCSS('background-image', /rgb\(122, 31, 208\)/);
  await expect(game.locator('.small-print')).toContainText('Orchid');
  await expect(game.locator('.small-print .brand-logo')).toHaveCSS('background-image', /brand\/logo|data:image\/webp/);
  expect(await sounds()).toBe(0);

  await game.locator('#scene').click();
  const played = nextRound(page);
  await page.keyboard.press('Space');
  const { payout, stake } = await played;
  await expect(game.getByRole('status').filter({ hasText: 'Balance' })).toHaveCount(1);
  await expect(game.locator('#result')).toHaveAttribute('data-tone', payout > stake ? 'win' : 'plain');
  expect(await sounds()).toBeGreaterThan(0);

  await mute.click();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('lantern.games-muted'))).toBe('1');
  await page.reload();
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
  await button(game, 'Raise the stake').click();
  expect(await sounds()).toBe(0);
  await mute.click();
  await button(game, 'Raise the stake').click();
  expect(await sounds()).toBeGreaterThan(0);
});

test("a lottery follows its launch's play type and prize mode, up to the draw", async ({ page, redeploy }) => {
  // This test moves the clock, so it has its own gateway. The game's draws are further apart than its timeout.
  const site = await redeploy();
  const member = await site.newMember();
  await advanceToDraw(site, 'moonlight-lotto');
  await page.goto((await member.launch('moonlight-lotto', 'en', { playType: 'ent', prizeMode: 'ZY' })).gameUrl);

  await expect(button(page, 'Bet on Low 0–4')).toBeEnabled();
  await page.getByLabel('Kind of ticket').selectOption('All 3');
  await expect(page.getByText('Ladder prizes Exact ×500 · Last two digits ×25 · Last digit ×2.5')).toBeVisible();
  const bought = nextRound(page);
  await page.getByRole('button', { name: /^Buy number/ }).click();
  expect((await bought).bet).toMatch(/^ZY:\d{3}$/);
  await expect(page.getByTestId('balance')).toHaveText('4,990.00');
  await expectAccessibleAndFits(page);

  await advanceToDraw(site, 'moonlight-lotto');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('list', { name: 'Your tickets' })).toContainText(/Matched|No win/);
  await expect(page.locator('#result')).toContainText(/Drawn: \d{3}|jackpot/);

  await button(page, 'Rules and fairness').click();
  await expect(page.getByRole('dialog')).toContainText('Prize mode ZY has ladder prizes');
  await expect(page.getByRole('dialog')).toContainText('This is entertainment play');
  await expect(page.getByRole('dialog').getByText(/Drawn \d{3}, your number/)).toBeVisible();
  await expectAccessibleAndFits(page);
});
