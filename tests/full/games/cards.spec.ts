import { formatCoins } from '#contract/core/coins.ts';
import { titleOf } from '#studio/server/titles.ts';
import { TABLE_PACE_MS } from '#studio/shared/rules.ts';
import themes from '#studio/themes.gen.json' with { type: 'json' };
import { button } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectAccessible } from '#tests/support/browser/game-page.ts';
import { studioClient } from '#tests/support/gateway/studio-client.ts';

test.use({ viewport: { width: 320, height: 568 } });

const titleThatPlays = (rulesId) => Object.keys(themes.games).find((gameId) => titleOf(gameId).rulesId === rulesId);
const faceUp = (scope) => scope.getByRole('img', { name: / of (spades|hearts|diamonds|clubs)$/ });
const namesOf = (cards) => cards.evaluateAll((all) => all.map((card) => card.getAttribute('aria-label')));

async function expectPaid(page, member) {
  await expect(page.getByRole('status').filter({ hasText: 'Balance' })).toBeAttached();
  await expect(page.getByTestId('balance')).toHaveText(formatCoins(await member.balance()));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
}

test('a poker hand survives a reload, keeps the cards that are held, and is paid', async ({ page, member }) => {
  await page.goto((await member.launch(titleThatPlays('poker'))).gameUrl);
  await button(page, 'Deal').click();
  await expect(button(page, 'Draw 5')).toBeEnabled();
  const dealt = await namesOf(faceUp(page));
  await page.reload();
  await expect(button(page, 'Draw 5')).toBeEnabled();
  expect(await namesOf(faceUp(page))).toEqual(dealt);

  await button(page, `${dealt[0]} Hold`).click();
  await page.keyboard.press('4');
  await expect(page.locator('.poker-place[aria-pressed="true"]')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Draw 3').click();
  await expectPaid(page, member);
  const drawn = await namesOf(faceUp(page));
  expect(drawn.map((card) => dealt.indexOf(card))).toEqual([0, -1, -1, 3, -1]);
  const isAhead = (await page.getByTestId('net').textContent()).startsWith('+');
  expect((await page.locator('.winning').count()) > 0).toBe(isAhead);
});

test("Pok Deng hides the dealer's cards until the player has chosen a third one", async ({ page, redeploy }) => {
  const site = await redeploy();
  const member = await site.newMember();
  const { gameUrl, gameToken } = await member.launch(titleThatPlays('pok-deng'));
  // A Pok leaves no choice, so this deals until there is none.
  const deal = () => studioClient(site, gameToken).play({ bet: 'deal', rulesId: 'pok-deng', stake: 100 });
  while (!(await deal()).value.round.open) site.advanceClock(TABLE_PACE_MS);

  await page.goto(gameUrl);
  await expect(button(page, 'Stand')).toBeEnabled();
  await expect(faceUp(page)).toHaveCount(2);
  await expect(page.getByRole('img', { name: 'Face-down card' })).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Take a third card').dblclick();
  await expectPaid(page, member);
  await expect(faceUp(page.locator('.pok-seat').last())).toHaveCount(3);
  await expect(page.getByRole('img', { name: 'Face-down card' })).toHaveCount(0);
  await expect(page.locator('#result')).toContainText(/You win|You lose|Equal hands/);
});

test('a second tab takes up the open hand, at the stake of that hand', async ({ page, member, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  const other = await page.context().newPage();
  for (const tab of [other, page]) await tab.goto((await member.launch(titleThatPlays('poker'))).gameUrl);
  await expect(button(other, 'Deal')).toBeEnabled();
  await button(page, 'Raise the stake').click();
  await button(page, 'Deal').click();
  await expect(button(page, 'Draw 5')).toBeEnabled();

  await button(other, 'Deal').click();
  await expect(button(other, 'Draw 5')).toBeEnabled();
  expect(await namesOf(faceUp(other))).toEqual(await namesOf(faceUp(page)));
  await expect(other.locator('#stake')).toHaveText('20');
});
