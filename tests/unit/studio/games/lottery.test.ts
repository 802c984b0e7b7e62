import { expect, test } from 'vitest';
import { PRIZE_MODES } from '#contract/catalogue/lottery-modes.ts';
import { numberBet } from '#studio/games/lottery/prizes.ts';
import { rules } from '#studio/games/lottery/rules.ts';
import { sum, times } from '#studio/shared/picks.ts';

const lottery = rules['draw/lottery'];
const pays = (bet, drawn) => lottery.settle(bet, [], drawn.split('').map(Number), { gameId: '', index: 0 }).multiplier;
const overEveryDraw = (bet) => times(1000, (number) => pays(bet, String(number).padStart(3, '0')));

test('the stated odds match a count of all 1,000 draws', () => {
  for (const { bet, returnToPlayer, anyReturn, aboveStake } of lottery.odds()) {
    const multipliers = overEveryDraw(bet);
    const share = (least) => multipliers.filter((multiplier) => multiplier > least).length / 1000;
    expect(returnToPlayer, bet).toBeCloseTo(sum(multipliers) / 1000, 9);
    expect(anyReturn, bet).toBeCloseTo(share(0), 9);
    expect(aboveStake, bet).toBeCloseTo(share(1), 9);
  }
});

test.each(PRIZE_MODES)('in mode %s, numbers with repeats and at the ends return 95% too', (mode) => {
  for (const digits of ['0', '9', '00', '99', '007', '999']) {
    expect(sum(overEveryDraw(numberBet(mode, digits))), digits).toBeCloseTo(950, 6);
  }
});

test.each([
  ['147', [950, 0, 0, 0, 0]],
  ['Lott:147', [750, 100, 0, 0, 0]],
  ['SEA:147', [700, 0, 50, 0, 0]],
  ['ZY:147', [500, 0, 0, 25, 2.5]],
  ['odd', [1.9, 0, 1.9, 1.9, 1.9]],
  ['low', [0, 0, 1.9, 0, 0]],
])('%s pays as its mode says', (bet, multipliers) => {
  expect(['147', '148', '741', '947', '907'].map((drawn) => pays(bet, drawn))).toEqual(multipliers);
});

test.each(['', '1234', 'Elott:1', 'zy:1', 'ZY:', ':1', 'ZY:odd', '1.5'])('"%s" is no bet', (bet) => {
  expect(lottery.priceOf(bet)).toBeUndefined();
});
