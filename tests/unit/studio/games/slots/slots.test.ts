import { describe, expect, test } from 'vitest';
import { MAX_AMOUNT } from '#contract/play/wallet-protocol.ts';
import { playCascades, wayWins } from '#studio/games/cascade/cascades.ts';
import { rules as cascade } from '#studio/games/cascade/rules.ts';
import { LINE_STAKE, LINES, lineWins, playLines } from '#studio/games/five-reels/lines.ts';
import { rules as fiveReels } from '#studio/games/five-reels/rules.ts';
import { JACKPOT_GAME_PERCENT, jackpotRange, jackpotShare } from '#studio/shared/jackpot.ts';
import { recordPicks } from '#studio/shared/picks.ts';
import { STAKES } from '#studio/shared/protocol.ts';
import { MOST_FREE_SPINS } from '#studio/shared/slots/free-spins.ts';
import { parseStrips, SCATTER, WILD } from '#studio/shared/slots/strips.ts';
import { finishingActions, playSolo } from '#studio/shared/solo-round.ts';
import { fairFloats } from '#studio/server/fairness.ts';
import { averageCascadeSpin, averageLineSpin, returnsOf } from './exact-return.ts';

const sellers = Object.entries({ ...fiveReels, ...cascade }).filter(([id]) => id.endsWith('-feature'));
const seeded = (nonce) => recordPicks(fairFloats({ serverSeed: 'slots', clientSeed: 'test', nonce })).pick;

/** Mulberry32, which is much quicker than the HMAC of real rounds. */
function quickPicker(seed) {
  return (range) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * range);
  };
}

function playOut(rules, bet, pick) {
  let round = rules.start(bet, pick);
  while (!rules.steps.isOver(round)) round = rules.steps.act(round, 'spin', pick);
  return round;
}

/** A picker whose every spin shows `count` scatters. */
function withScatters({ slot }, count) {
  const pick = quickPicker(count);
  for (;;) {
    const stops = slot.strips.map((strip) => pick(strip.length));
    for (const [reel, strip] of slot.strips.entries()) if (reel < count) stops[reel] = strip.indexOf(SCATTER);
    let next = 0;
    if (slot.score(stops, false).scatters === count) return () => stops[next++ % stops.length];
  }
}

function expectMeanNear(samples, mean) {
  const seen = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - seen) ** 2, 0) / samples.length;
  // The stated chances come from a simulation, and have an error of their own.
  expect(Math.abs(seen - mean)).toBeLessThan(
    4 * Math.sqrt(Math.max(variance, mean * (1 - mean)) / samples.length) + 0.002,
  );
}

describe.each(sellers)('%s', (id, rules) => {
  const { slot } = rules;
  const isCascade = id.startsWith('cascade');

  test('the stated returns are exact, and the wallet can pay the largest win', () => {
    const average = isCascade ? averageCascadeSpin(slot) : averageLineSpin(slot, LINES);
    const exact = returnsOf(slot, average);
    expect(rules.odds().map(({ bet }) => bet)).toEqual(['spin', 'feature']);
    for (const { bet, returnToPlayer } of rules.odds()) expect(returnToPlayer).toBeCloseTo(exact[bet], 5);
    expect(slot.freeSpinsEvery).toBe(Math.round(exact.freeSpinsEvery));

    const bestSpin = isCascade ? average.mostPaid : Math.max(...slot.pays.flat());
    const bestRound = bestSpin * (1 + MOST_FREE_SPINS * slot.freeMultiplier) * Math.max(...STAKES);
    // Half of what one call may carry is left for a jackpot that is won in the same round.
    expect(bestRound).toBeLessThan(MAX_AMOUNT / 2);
    expect(jackpotShare(slot.featurePrice * Math.max(...STAKES), JACKPOT_GAME_PERCENT)).toBeLessThan(jackpotRange(0));
  }, 30_000);

  test.each([
    ['spin', 10_000],
    ['feature', 500],
  ])(
    'played rounds of a %s agree with the stated figures, within four standard errors',
    (bet, rounds) => {
      const pick = quickPicker(1);
      const returns = Array.from(
        { length: rounds },
        () => rules.settle(playOut(rules, bet, pick)).multiplier / rules.priceOf(bet),
      );
      const odds = slot.odds[bet];
      expectMeanNear(returns, odds.returnToPlayer);
      expectMeanNear(
        returns.map((paid) => Number(paid > 0)),
        odds.anyReturn,
      );
      expectMeanNear(
        returns.map((paid) => Number(paid > 1)),
        odds.aboveStake,
      );
    },
    30_000,
  );

  test('the strips and pays leave nothing to round, and no wild starts a win or covers a scatter', () => {
    expect([LINE_STAKE, ...slot.pays.flat()].every(Number.isInteger)).toBe(true);
    expect(slot.strips[0]).not.toContain(WILD);
    for (const strip of slot.strips) {
      expect(strip).toHaveLength(32);
      expect(strip).not.toContain(-1);
      for (const stop of strip.keys()) {
        const shown = [...strip, ...strip].slice(stop, stop + slot.rows);
        expect(shown.filter((symbol) => symbol === WILD || symbol === SCATTER).length).toBeLessThan(2);
      }
    }
  });
});

describe('five reels', () => {
  const { slot } = fiveReels['five-reels/medium'];

  test('it has 25 different lines', () => {
    expect(new Set(LINES.map(String)).size).toBe(25);
  });

  test('a line pays from the left, through wilds, and scatters pay nothing', () => {
    const grid = parseStrips(['S1J', 'SWQ', 'S1K', 'A1A', 'K2K']);
    const wins = lineWins(slot, grid, 1);
    expect(wins[0]).toEqual({ line: 0, symbol: 1, reels: 4, win: slot.pays[0][1] * 4 });
    expect(wins.map(({ line }) => line + 1)).toEqual([1]);
    expect(lineWins(slot, parseStrips(['AKQ', '111', '111', '111', '111']), 1)).toEqual([]);
  });

  test('a wild fills its reel in a free spin only', () => {
    const stops = slot.strips.map((strip) => strip.indexOf(WILD));
    stops[0] = slot.strips[0].indexOf(SCATTER) + 1;
    expect(playLines(slot, stops, false).grid[1].filter((symbol) => symbol === WILD)).toHaveLength(1);
    const { grid, wins } = playLines(slot, stops, true);
    expect(grid[1]).toEqual([WILD, WILD, WILD]);
    expect(wins).toHaveLength(25);
    expect(wins[0].win).toBe(slot.pays[grid[0][1] - 1][2] * 4 * slot.freeMultiplier);
  });
});

describe('cascade', () => {
  const { slot } = cascade['cascade/medium'];

  test('every way pays', () => {
    expect(wayWins(slot, parseStrips(['11AK', '1W23', '145J', 'QQ22', '1111']), 3)).toEqual([
      { symbol: 1, reels: 3, ways: 4, win: slot.pays[0][0] * 4 * 3 },
    ]);
  });

  test('what paid vanishes, the strip falls in, and the multiplier rises', () => {
    const strips = parseStrips(['A1S1552Q', '2A3244JQ', 'S3AJ11KQ', '55554444', '55554444']);
    const { cascades, last } = playCascades({ ...slot, strips }, [0, 0, 0, 0, 0], false);
    expect(cascades.map(({ wins, multiplier }) => [wins.map(({ symbol }) => symbol), multiplier])).toEqual([
      [[6], 1],
      [[8], 2],
    ]);
    expect(last).toEqual(parseStrips(['21S1', 'J232', 'KS3J', '5555', '5555']));
  });
});

describe.each([fiveReels['five-reels/low-feature'], cascade['cascade/low-feature']])(
  'free spins on $slot.lines lines',
  (rules) => {
    test.each([2, 3, 4, 5])('%i scatters', (count) => {
      const round = rules.start('spin', withScatters(rules, count));
      expect(round.freeSpinsWon).toBe([0, ...rules.slot.freeSpins][count - 2]);
      expect(rules.steps.isOver(round)).toBe(count === 2);
    });

    test('scatters add free spins, up to the limit', () => {
      const pick = withScatters(rules, 3);
      expect(rules.steps.act(rules.start('feature', pick), 'spin', pick).freeSpinsWon).toBe(
        rules.slot.freeSpins[0] + 5,
      );
      expect(playOut(rules, 'feature', pick).freeSpinsPlayed).toBe(MOST_FREE_SPINS);
    });

    test('the page sees only the spins that were played, and no other action is taken', () => {
      const { state } = playSolo(rules, 'feature', ['spin', 'spin'], seeded(0));
      const pick = seeded(0);
      expect(rules.steps.view(state)).toEqual({ spins: [0, 1].map(() => [0, 1, 2, 3, 4].map(() => pick(32))) });
      expect(playSolo(rules, 'feature', ['skip'], seeded(0))).toBeUndefined();
      expect(rules.steps.act(playOut(rules, 'feature', pick), 'spin', pick)).toBeUndefined();
    });

    test('an abandoned round pays what it would have paid', () => {
      const actions = finishingActions(rules, 'feature', [], seeded(1));
      expect(playSolo(rules, 'feature', actions, seeded(1)).state).toEqual(playOut(rules, 'feature', seeded(1)));
    });
  },
);

test('only a title with feature buy sells free spins', () => {
  for (const [id, rules] of Object.entries({ ...fiveReels, ...cascade })) {
    expect(rules.priceOf('feature'), id).toBe(id.endsWith('-feature') ? rules.slot.featurePrice : undefined);
    expect(rules.jackpotPercent, id).toBe(id.endsWith('-jackpot') ? 3 : 1);
    expect(rules.priceOf('constructor')).toBeUndefined();
  }
});
