import { formatCoins } from '#contract/core/coins.ts';
import { button } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectGameAccessibleAndFits, startSharedClock } from '#tests/support/browser/shared-clock.ts';

test.use({ viewport: { width: 320, height: 568 } });

const START = 500_000;
const balance = (page) => page.getByTestId('balance');
const spot = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}(,| ×|$)`) });

test('two players at a baccarat table see the same deal, and unconfirmed chips are not played', async ({
  page,
  context,
  redeploy,
}) => {
  const clock = await startSharedClock(redeploy, 'skyline-baccarat');
  const [member, latecomer] = [await clock.site.newMember(), await clock.site.newMember()];
  await clock.advanceToDraw(10_000);
  await clock.open(page, member);
  await expect(page.getByText('Virtual dealer')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('20');

  await spot(page, 'Banker').click();
  await button(page, 'Confirm bet · 5.00').dblclick();
  await expect(spot(page, 'Banker')).toHaveAccessibleName('Banker ×1.95, 5 placed');
  await spot(page, 'Tie').click();
  await expectGameAccessibleAndFits(page);
  await clock.advanceToDraw(-5000);
  await expect(page.locator('#result')).toContainText('The chips that you had not confirmed were not played');

  // This phone's clock is years out, and it joins when two cards have been turned.
  await clock.advanceToDraw(2200);
  const other = await context.newPage();
  await other.addInitScript(() => (Date.now = () => 1e12));
  await clock.open(other, latecomer);
  const faces = (at) => at.getByRole('img', { name: /^\w+ of \w+$/ });
  const names = (at) => faces(at).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  for (const at of [page, other]) await expect(faces(at)).toHaveCount(2);
  await expect(balance(page)).toHaveText(formatCoins(START - 500));

  await clock.advance(8000);
  const [{ numbers }] = (await clock.board()).past;
  for (const at of [page, other]) await expect(faces(at)).toHaveCount(numbers.length);
  expect(await names(other)).toEqual(await names(page));
  await expect(page.locator('#result')).toContainText(/Player \d, Banker \d|jackpot/);
  await expect(balance(page)).toHaveText(formatCoins(await member.balance()));
  await expect(page.getByTestId('spins')).toHaveText('1');
  await expect(spot(page, 'Banker')).toHaveAccessibleName('Banker ×1.95');
  await expect(page.getByRole('img', { name: /^Recent results, newest first: \w+(, \w+)+$/ })).toBeVisible();
});

test('roulette chips are placed by touch and by keyboard, survive a reload, and are settled for an absent player', async ({
  page,
  redeploy,
}) => {
  const clock = await startSharedClock(redeploy, 'sunset-wheel');
  const member = await clock.site.newMember();
  await clock.advanceToDraw(10_000);
  await clock.open(page, member);

  await spot(page, 'Red').tap();
  await button(page, 'Clear the chips').tap();
  await page.getByRole('radio', { name: 'Corner' }).check();
  await spot(page, 'Number 17').tap();
  await expect(page.locator('#result')).toHaveText('Now choose one of 13, 14, 15, 16, 18, 19, 20, 21.');
  for (const key of ['ArrowRight', 'ArrowUp', 'Enter']) await page.locator('.table-room button:focus').press(key);
  await page.getByRole('radio', { name: 'Chip of 25' }).check();
  await spot(page, 'Column 2').tap();
  await spot(page, 'Odd').tap();
  await button(page, 'Undo the last chip').tap();
  await expectGameAccessibleAndFits(page);
  await button(page, 'Confirm bet · 30.00').tap();
  await expect(balance(page)).toHaveText(formatCoins(START - 3000));

  await page.reload();
  await expect(page.getByText('Corner 17/18/20/21, 5 placed. Column 2, 25 placed')).toBeAttached();
  await page.goto('about:blank');
  await clock.advanceToDraw(10_000);
  await clock.site.studio.settleOpenRounds();
  const [number] = (await clock.board()).past[0].numbers;
  const returned = 4500 * Number([17, 18, 20, 21].includes(number)) + 7500 * Number(number % 3 === 2);
  // A jackpot would come on top.
  const paid = (await member.balance()) - (START - 3000);
  expect(paid > START ? returned : paid).toBe(returned);
  await clock.open(page, member);
  await expect(page.locator('#result')).toContainText(` ${number}. Staked 30.00, returned ${formatCoins(paid)}.`);
});

test('a slip is placed on each of two matchdays, and is listed as open and then as settled', async ({
  page,
  redeploy,
}) => {
  const clock = await startSharedClock(redeploy, 'matchday-football');
  const member = await clock.site.newMember();
  await clock.advanceToDraw(30_000);
  await clock.open(page, member);
  const fixtures = page.getByRole('group', { name: / v / });
  const openTab = (name) => page.getByRole('tab', { name }).click();
  await expect(fixtures).toHaveCount(12);
  for (const place of [0, 1, 4]) await fixtures.nth(place).getByRole('button').first().click();
  await expectGameAccessibleAndFits(page);

  await openTab('Bet slip 3');
  await expect(button(page, 'Place 2 bets · 20.00')).toBeEnabled();
  await button(page, 'Accumulator').click();
  await expectGameAccessibleAndFits(page);
  await button(page, 'Place accumulator · 10.00').click();
  await expect(page.getByRole('tab', { name: 'Bet slip 1' })).toBeVisible();
  await clock.advance(5000);
  await button(page, 'Place bet · 10.00').click();
  await openTab('My bets 2');
  await expect(balance(page)).toHaveText(formatCoins(START - 2000));

  await clock.advanceToDraw(1000);
  await expect(page.locator('.fixtures-arena')).toContainText('In play');
  await expect(page.getByRole('heading', { name: 'Settled bets' })).toBeHidden();
  await clock.advance(12_000);
  await expect(page.getByRole('tabpanel').getByRole('heading', { level: 2 })).toHaveText(['Open bets', 'Settled bets']);
  await expect(page.getByText(/^(Came up|Missed)$/)).toHaveCount(2);
  await expect(balance(page)).toHaveText(formatCoins(await member.balance()));
  await openTab('Results');
  const { past } = await clock.board();
  await expect(page.getByRole('tabpanel').getByText(/^\d+–\d+$/)).toHaveCount(4 * past.length);
});

test('a bet whose answer is lost until after the deal is never called unplayed, and is shown and paid once', async ({
  page,
  redeploy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  const clock = await startSharedClock(redeploy, 'skyline-baccarat');
  const member = await clock.site.newMember();
  await clock.advanceToDraw(10_000);
  await clock.open(page, member);
  await page.route('**/api/round', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await spot(page, 'Banker').click();
  await button(page, 'Confirm bet · 5.00').click();
  await expect(button(page, 'Try again')).toBeVisible();

  await clock.advanceToDraw(-1000);
  await expect(page.locator('#result')).toHaveText('No more bets');
  await clock.advanceToDraw(12_000);
  await button(page, 'Try again').click();
  await expect(page.locator('#result')).toContainText(/Player \d, Banker \d|jackpot/);
  await expect(page.getByTestId('spins')).toHaveText('1');
  await expect(balance(page)).toHaveText(formatCoins(await member.balance()));
});
