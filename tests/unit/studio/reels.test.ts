import { expect, test } from 'vitest';
import { reelOdds } from '#studio/shared/reel-odds.ts';
import { linePay, PAY_TABLE, playReels, STRIPS, symbolAt } from '#studio/shared/reels.ts';

const drawing = (floats) => () => floats.shift();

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
  expect(playReels(100, drawing([0, 0.5, 1 - 2 ** -32])).outcome).toEqual({ stops: [0, 16, 31] });
});

test('a payout is the stake times the multiplier of the middle line', () => {
  const topSymbol = STRIPS.map((strip) => strip.indexOf(0) / strip.length);
  expect(playReels(2000, drawing(topSymbol)).payout).toBe(100_000);
});

test('a strip wraps around in both directions', () => {
  expect(symbolAt(0, -1)).toBe(STRIPS[0][31]);
  expect(symbolAt(2, 33)).toBe(STRIPS[2][1]);
});

test('the reels are alike, so that none is weighted towards a near miss', () => {
  for (const strip of STRIPS) {
    expect(PAY_TABLE.map((_, rank) => strip.filter((symbol) => symbol === rank).length)).toEqual([2, 3, 5, 6, 7, 9]);
  }
});

test('the stated odds are those of playing every combination of stops once', () => {
  const floats = Array.from({ length: 32 }, (_, stop) => stop / 32);
  const payouts = floats.flatMap((a) =>
    floats.flatMap((b) => floats.map((c) => playReels(1, drawing([a, b, c])).payout)),
  );
  expect(reelOdds()).toEqual({
    returnToPlayer: payouts.reduce((sum, payout) => sum + payout) / payouts.length,
    anyReturn: payouts.filter((payout) => payout > 0).length / payouts.length,
    aboveStake: payouts.filter((payout) => payout > 1).length / payouts.length,
  });
});

test('the odds are those in the manual', () => {
  expect(reelOdds()).toEqual({
    returnToPlayer: 31_394 / 32_768,
    anyReturn: 16_688 / 32_768,
    aboveStake: 7424 / 32_768,
  });
});
