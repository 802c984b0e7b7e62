import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { parseConfig } from '#server/platform/config/load-config.ts';
import { FULL_HOUSE } from '#studio/games/bingo/rules.ts';
import { SLOT_FACTS } from '#studio/games/slot-facts.ts';
import { jackpotRange, jackpotReturn } from '#studio/shared/jackpot.ts';
import { STAKES } from '#studio/shared/protocol.ts';
import { RULE_BOOK, rulesOf } from '#studio/shared/rule-book.ts';
import { gameOf, SLOT_PACE_MS } from '#studio/shared/rules.ts';
import { titleOf } from '#studio/server/titles.ts';
import { resultOf } from '#tests/support/play-solo.ts';

/** Runs `play` once for every possible sequence of picks, and adds up the probability of each multiplier. */
function enumerate(play) {
  const chances = new Map();
  const picks = [];
  do {
    let next = 0;
    const multiplier = play((range) => (picks[next++] ??= { range, value: 0 }).value);
    const chance = picks.reduce((product, { range }) => product / range, 1);
    chances.set(multiplier, (chances.get(multiplier) ?? 0) + chance);
    while (picks.length > 0 && ++picks.at(-1).value === picks.at(-1).range) picks.pop();
  } while (picks.length > 0);
  return chances;
}

function expectOdds(odds, chances, price = 1) {
  const total = (worth) => [...chances].reduce((sum, [multiplier, chance]) => sum + chance * worth(multiplier), 0);
  expect(total(() => 1)).toBeCloseTo(1, 9);
  expect(odds.returnToPlayer).toBeCloseTo(
    total((multiplier) => multiplier / price),
    9,
  );
  expect(odds.anyReturn).toBeCloseTo(
    total((multiplier) => Number(multiplier > 0)),
    9,
  );
  expect(odds.aboveStake).toBeCloseTo(
    total((multiplier) => Number(multiplier > price)),
    9,
  );
}

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

describe('the stated odds match a count of every outcome', () => {
  const small = Object.entries(RULE_BOOK).filter(([id]) =>
    ['reels', 'hi-lo', 'red-or-black', 'match'].includes(gameOf(id)),
  );

  test.each(small)('%s', (_, rules) => {
    for (const odds of rules.odds()) {
      expectOdds(
        odds,
        enumerate((pick) => resultOf(rules, odds.bet, pick).multiplier),
        rules.priceOf(odds.bet),
      );
    }
  });

  test('bingo, counting the sets of 13 balls that mark each part of a card', () => {
    const rules = RULE_BOOK['draw/bingo'];
    const card = [1, 2, 3, 11, 12, 13, 21, 22, 23];
    const chances = new Map();
    for (let pattern = 0; pattern < 512; pattern++) {
      const called = card.filter((_, cell) => pattern & (1 << cell));
      const { multiplier } = rules.settle('card', card, called);
      chances.set(multiplier, (chances.get(multiplier) ?? 0) + choose(21, 13 - called.length) / choose(30, 13));
    }
    expectOdds(rules.odds()[0], chances);
  });

  test('baccarat, by the known counts of six-card deals from eight decks', () => {
    const deals = 416 * 415 * 414 * 413 * 412 * 411;
    const [player, tie, banker] = [2_230_518_282_592_256, 475_627_426_473_216, 2_292_252_566_437_888].map(
      (count) => count / deals,
    );
    const [onPlayer, onTie, onBanker] = RULE_BOOK.baccarat.odds();
    expectOdds(onPlayer, [
      [2, player],
      [1, tie],
      [0, banker],
    ]);
    expectOdds(onTie, [
      [9, tie],
      [0, player + banker],
    ]);
    expectOdds(onBanker, [
      [1.95, banker],
      [1, tie],
      [0, player],
    ]);
  });
});

describe.each(Object.entries(RULE_BOOK))('%s', (id, rules) => {
  test('returns 94% to 99.6% on each main bet', () => {
    const main = rules.odds().filter(({ isSideBet }) => !isSideBet);
    expect(main.length).toBeGreaterThan(0);
    for (const { bet, returnToPlayer } of main) {
      expect(Number.isInteger(rules.priceOf(bet)), bet).toBe(true);
      expect(returnToPlayer, bet).toBeGreaterThanOrEqual(0.94);
      expect(returnToPlayer, bet).toBeLessThanOrEqual(0.996);
    }
  });

  test('keeps the pace, and has a view', () => {
    expect(rules.paceMs).toBeGreaterThanOrEqual(SLOT_PACE_MS);
    expect(existsSync(`studio/games/${gameOf(id)}/view/main.ts`)).toBe(true);
  });
});

describe('with the jackpot and its seed', () => {
  const bets = Object.entries(RULE_BOOK).flatMap(([id, rules]) =>
    rules
      .odds()
      .map(({ bet, returnToPlayer }) => ({ name: `${id} ${bet}`, returnToPlayer, percent: rules.jackpotPercent })),
  );
  const totalOf = ({ returnToPlayer, percent }, seedAmount) => returnToPlayer + jackpotReturn(percent, seedAmount);

  test('the stated return is the chance of a win times the average pool', () => {
    const seedAmount = parseConfig({}).games.jackpotSeedCoins * 100;
    // A stake of one coin puts in one minor unit, so a win takes as many such rounds as the range, on average.
    const rounds = jackpotRange(seedAmount);
    expect([seedAmount, rounds]).toEqual([500_000, 16_777_216]);
    expect(jackpotReturn(1, seedAmount)).toBeCloseTo((seedAmount + rounds) / (rounds * 100), 12);
    expect(Math.max(...bets.map((bet) => totalOf(bet, seedAmount)))).toBeCloseTo(0.9997, 4);
  });

  test('no bet returns as much as it takes, whichever seed amount the settings allow', () => {
    expect(() => parseConfig({ games: { jackpotSeedCoins: 1_000_001 } })).toThrow(/jackpotSeedCoins/);
    let dearest = 0;
    for (let seedAmount = 0; seedAmount <= 1_000_000_00; seedAmount += 100) {
      if (jackpotReturn(1, seedAmount) > jackpotReturn(1, dearest)) dearest = seedAmount;
    }
    for (const bet of bets) expect(totalOf(bet, dearest), bet.name).toBeLessThan(1);
    expect(2 ** 32 % jackpotRange(1_000_000_00)).toBe(0);
  });
});

test("every demo game's minimum bet and lines are those of its rules", () => {
  for (const { gameId, minBet, minLine } of catalogue.games) {
    const title = titleOf(gameId);
    const lines = title.rulesId === 'draw/bingo' ? FULL_HOUSE : Number(gameOf(title.rulesId) === 'reels');
    expect(minLine, gameId).toBe(SLOT_FACTS[title.rulesId]?.lines ?? lines);
    const rules = rulesOf(title);
    const cheapest = rules.priceOf(rules.odds()[0].bet);
    expect(
      (rules.stakes ?? STAKES).map((stake) => stake * cheapest),
      gameId,
    ).toContain(minBet);
  }
});

test('every demo game uses the rules that match its type and classification', () => {
  const kinds = { LOTT: 'draw', ELOTT: 'draw', LIVE: 'draw', FISH: 'solo', PVP: 'solo' };
  for (const { gameId, gameType, classifications } of catalogue.games) {
    const title = titleOf(gameId);
    const rules = rulesOf(title);
    expect(title.known, gameId).toBe(true);
    if (gameType in kinds) expect(rules.kind, gameId).toBe(kinds[gameType]);
    expect(title.rulesId === 'draw/bingo', gameId).toBe(classifications.includes('BG'));
    expect(rules.priceOf('feature') !== undefined, gameId).toBe(classifications.includes('FeatureBuy'));
    expect(rules.jackpotPercent === 3, gameId).toBe(classifications.includes('JP'));
  }
});
