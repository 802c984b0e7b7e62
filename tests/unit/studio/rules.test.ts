import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bankerDraws, dealBaccarat, totalOf } from '#studio/games/baccarat/rules.ts';
import { pocketColour, POCKETS } from '#studio/games/red-or-black/rules.ts';
import { jackpotRange, jackpotShare, winsJackpot } from '#studio/shared/jackpot.ts';
import { drawFrom, replay, times } from '#studio/shared/picks.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { drawTime, nextDrawIndex, numeroOf } from '#studio/shared/schedule.ts';
import { resultOf } from '#tests/support/play-solo.ts';

const picking = (values) => (range) => values.shift() % range;

/** Deals cards of these points, each from a later deck than the one before. A 0 is a king. */
const dealing = (points) => picking(points.map((point, dealt) => 52 * dealt + ((point + 12) % 13) - dealt));

describe('baccarat', () => {
  test("the banker's third card follows the tableau", () => {
    const row = (banker) =>
      [undefined, ...times(10, (third) => third)].map((third) => (bankerDraws(banker, third) ? 'D' : '-')).join('');
    // The first column is a player who stood, and the rest are third cards of 0 to 9.
    expect(times(8, row)).toEqual([
      'DDDDDDDDDDD',
      'DDDDDDDDDDD',
      'DDDDDDDDDDD',
      'DDDDDDDDD-D',
      'D--DDDDDD--',
      'D----DDDD--',
      '-------DD--',
      '-----------',
    ]);
  });

  test.each([
    ['a natural ends the deal', [1, 4, 1, 4], [2, 2], [2, 8], { player: 0, tie: 0, banker: 1.95 }],
    [
      'the player stands on 6, and the banker draws on 5',
      [6, 5, 0, 0, 9],
      [2, 3],
      [6, 4],
      { player: 2, tie: 0, banker: 0 },
    ],
    ['the banker stands on 3 against an 8', [5, 3, 0, 0, 8], [3, 2], [3, 3], { player: 1, tie: 9, banker: 1 }],
    ['the banker draws on 6 against a 7', [2, 6, 0, 0, 7, 2], [3, 3], [9, 8], { player: 2, tie: 0, banker: 0 }],
  ])('%s', (_, points, sizes, totals, pays) => {
    const { player, banker } = dealBaccarat(dealing(points));
    expect([player.length, banker.length]).toEqual(sizes);
    expect([totalOf(player), totalOf(banker)]).toEqual(totals);
    for (const [bet, multiplier] of Object.entries(pays)) {
      expect(resultOf(RULE_BOOK.baccarat, bet, dealing(points)).multiplier).toBe(multiplier);
    }
  });
});

test.each([
  [[3, 3, 4], 'low'],
  [[3, 4, 4], 'eleven'],
  [[4, 4, 4], 'high'],
])('in hi-lo, %j is %s', (dice, winner) => {
  expect(RULE_BOOK['hi-lo'].start('low', picking(dice.map((face) => face - 1))).winner).toBe(winner);
});

test('the wheel has the usual red numbers', () => {
  const red = POCKETS.filter((pocket) => pocketColour(pocket) === 'red').toSorted((a, b) => a - b);
  expect(red).toEqual([1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]);
});

test('drawing without replacement takes the picked item from those that are left', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 30, maxLength: 30 }), (values) => {
      const left = times(30, (item) => item);
      const expected = values.map((value) => left.splice(value % left.length, 1)[0]);
      expect(times(30, drawFrom(30, picking([...values])))).toEqual(expected);
    }),
  );
});

test('a bingo card has three different numbers from each ten, and a diagonal is a line', () => {
  const bingo = RULE_BOOK['draw/bingo'];
  const card = bingo.issue(picking([0, 0, 0, 9, 8, 7, 4, 4, 0]));
  expect(card).toEqual([1, 2, 3, 20, 19, 18, 25, 26, 21]);
  expect([[1, 19, 26], [1, 19, 21], card].map((called) => bingo.settle('card', card, called).multiplier)).toEqual([
    0, 1.5, 750,
  ]);
});

test('the chance of the jackpot is in proportion to the stake', () => {
  const wins = (stake, value) => winsJackpot(jackpotShare(stake, 1), [{ range: jackpotRange(0), value }]);
  expect([wins(100, 0), wins(100, 1), wins(5000, 49), wins(5000, 50), wins(0, 0)]).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});

test('picks cannot be replayed under other rules', () => {
  expect(() => RULE_BOOK['hi-lo'].start('low', replay([{ range: 32, value: 0 }]))).toThrow(/range 6/);
});

test('draw numbers restart at midnight in Thailand', () => {
  const index = nextDrawIndex(new Date('2026-01-31T23:57:00+07:00'), 180_000);
  expect(drawTime(index, 180_000)).toEqual(new Date('2026-02-01T00:00:00+07:00'));
  expect([numeroOf(index - 1, 180_000), numeroOf(index, 180_000)]).toEqual(['20260131-0480', '20260201-0001']);
});
