import { expect, test } from 'vitest';
import {
  linePay,
  middleLine,
  PAY_TABLE,
  spinFeature,
  spinReels,
  STRIPS,
  symbolAt,
} from '#studio/games/reels/strips.ts';
import { recordPicks } from '#studio/shared/picks.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { resultOf } from '#tests/support/play-solo.ts';

const drawing = (floats) => recordPicks(() => floats.shift()).pick;

test('three of a kind pays by rank', () => {
  const multipliers = PAY_TABLE.map((_, rank) => linePay([rank, rank, rank])?.multiplier);
  expect(multipliers).toEqual([50, 25, 10, 8, 5, 3]);
});

test.each([[[1, 1, 4]], [[1, 4, 1]], [[4, 1, 1]]])('a pair pays on any two reels: %j', (line) => {
  expect(linePay(line)).toEqual({ rank: 1, count: 2, multiplier: 3 });
});

test('three different symbols pay nothing', () => {
  expect(linePay([0, 1, 2])).toBeUndefined();
});

test('floats pick the stops from left to right, up to the last stop', () => {
  expect(spinReels(drawing([0, 0.5, 1 - 2 ** -32]))).toEqual([0, 16, 31]);
});

test('a spin pays by the middle line', () => {
  const topSymbol = STRIPS.map((strip) => strip.indexOf(0) / strip.length);
  expect(resultOf(RULE_BOOK.reels, 'spin', drawing(topSymbol)).multiplier).toBe(50);
});

test('a strip wraps around in both directions', () => {
  expect(symbolAt(0, -1)).toBe(STRIPS[0][31]);
  expect(symbolAt(2, 33)).toBe(STRIPS[2][1]);
});

test('the reels are identical, so that none is weighted towards a near miss', () => {
  for (const strip of STRIPS) {
    expect(PAY_TABLE.map((_, rank) => strip.filter((symbol) => symbol === rank).length)).toEqual([2, 3, 5, 6, 7, 9]);
  }
});

test.each([
  { left: 4, right: 1, multiplier: 3 * 3 },
  { left: 2, right: 2, multiplier: 10 * 3 },
])('the wild reel joins the better of $left and $right, and triples the pay', ({ left, right, multiplier }) => {
  const floats = () => drawing([STRIPS[0].indexOf(left) / 32, STRIPS[2].indexOf(right) / 32]);
  expect(middleLine(spinFeature(floats()))).toEqual([left, right, right]);
  expect(resultOf(RULE_BOOK['reels/feature'], 'feature', floats()).multiplier).toBe(multiplier);
});

test('the odds are those in the manual', () => {
  expect(RULE_BOOK.reels.odds()[0]).toEqual({
    bet: 'spin',
    returnToPlayer: 31_394 / 32_768,
    anyReturn: 16_688 / 32_768,
    aboveStake: 7424 / 32_768,
  });
});
