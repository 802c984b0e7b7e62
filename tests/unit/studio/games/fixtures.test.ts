import { describe, expect, test } from 'vitest';
import { fixturesOf, SEASON } from '#studio/games/fixtures/league.ts';
import { marketChance, marketsOf, oddsFor, wins } from '#studio/games/fixtures/markets.ts';
import { playFixture } from '#studio/games/fixtures/model.ts';
import { rules } from '#studio/games/fixtures/rules.ts';
import { wagersOf } from '#studio/games/fixtures/slip.ts';
import { SPORTS } from '#studio/games/fixtures/sports.ts';
import { sum, times } from '#studio/shared/picks.ts';

const DRAW = { gameId: 'league', index: 14_000_000 };
const season = (gameId, first) => times(SEASON, (day) => fixturesOf({ gameId, index: first + day }));

/** Carries the chance of every score forward, play by play, from what each of a pick's 100 values does. */
function finalScores(sport, fixture) {
  const scorers = times(100, (value) => playFixture(sport, fixture, () => value)[0]);
  const share = (scorer) => scorers.filter((each) => each === scorer).length / 100;
  const steps = [0, 1, 2].map((scorer) => [Number(scorer === 1), Number(scorer === 2), share(scorer)]);
  let scores = new Map([['0,0', 1]]);
  for (let play = 0; play < sport.plays; play++) {
    const next = new Map();
    for (const [key, chance] of scores) {
      const [home, away] = key.split(',').map(Number);
      for (const [toHome, toAway, likely] of [home, away].includes(sport.target) ? [[0, 0, 1]] : steps) {
        const after = `${home + toHome},${away + toAway}`;
        next.set(after, (next.get(after) ?? 0) + chance * likely);
      }
    }
    scores = next;
  }
  return [...scores].map(([key, chance]) => ({ score: key.split(',').map(Number), chance }));
}

test('in a season every side plays once a matchday, and hosts every other side once', () => {
  const days = season('', 3 * SEASON);
  for (const day of days) expect(new Set(day.flatMap(({ home, away }) => [home.id, away.id])).size).toBe(8);
  expect(new Set(days.flat().map(({ home, away }) => `${home.id} ${away.id}`)).size).toBe(56);
  expect(new Set(days.flat().map(({ home, away }) => `${home.rating} ${away.rating}`)).size).toBe(56);
});

describe.each(Object.entries(SPORTS))('%s', (id, sport) => {
  test('every bet returns from 95% to 96%, and a season returns what the rules state', () => {
    const fixtures = season('', 5 * SEASON).flat();
    const byGap = new Map(fixtures.map((fixture) => [fixture.home.rating - fixture.away.rating, fixture]));
    const scores = new Map([...byGap].map(([gap, fixture]) => [gap, finalScores(sport, fixture)]));

    for (const [place, market] of marketsOf(sport).entries()) {
      const returns = fixtures.map((fixture) => {
        const won = scores
          .get(fixture.home.rating - fixture.away.rating)
          .filter(({ score }) => wins(sport, market, score));
        const odds = oddsFor(marketChance(sport, fixture, market));
        return { odds, returned: odds * sum(won.map(({ chance }) => chance)) };
      });
      const all = returns.map(({ returned }) => returned);
      expect(Math.min(...returns.map(({ odds }) => odds))).toBeGreaterThan(1.1);
      expect(Math.min(...all)).toBeGreaterThan(0.95);
      expect(Math.max(...all)).toBeLessThan(0.96 + 1e-9);
      expect(rules[`fixtures/${id}`].odds()[place].returnToPlayer).toBeCloseTo(sum(all) / all.length, 10);
    }
  });
});

test('a slip of singles, and an accumulator, return their stated share over every result', () => {
  const tennis = rules['fixtures/tennis'];
  const selections = [
    { fixture: 0, market: 'home' },
    { fixture: 1, market: 'over' },
  ];
  const homeShares = fixturesOf(DRAW).map(
    (fixture) =>
      times(100, (value) => playFixture(tennis.sport, fixture, () => value)[0]).filter((s) => s === 1).length,
  );
  for (const type of ['singles', 'accumulator']) {
    const returns = times(2 ** 6, (bits) => {
      const drawn = times(12, (play) => 1 + ((bits >> play) & 1));
      const chance = drawn.slice(0, 6).reduce((product, scorer, play) => {
        const share = homeShares[Math.floor(play / 3)] / 100;
        return product * (scorer === 1 ? share : 1 - share);
      }, 1);
      return chance * tennis.settle(`${type}:0home,1over`, [], drawn, DRAW).multiplier;
    });
    const wagers = wagersOf(tennis.sport, DRAW, { type, selections });
    expect(sum(returns)).toBeCloseTo(sum(wagers.map(({ chance, odds }) => chance * odds)), 12);
    expect(sum(returns) / tennis.priceOf(`${type}:0home,1over`)).toBeGreaterThan(0.95);
  }
});

test('refuses a slip that is malformed, too long, or joins two markets of one fixture', () => {
  const [football, boxing] = [rules['fixtures/football'], rules['fixtures/boxing']];
  const nine = times(9, (place) => `${place % 4}${['home', 'away', 'draw'][Math.floor(place / 4)]}`).join();
  const refused = ['', 'singles:', 'singles:4home', 'singles:home', 'singles:0home,', 'singles:0home,0home', 'x:0home'];
  for (const bet of [...refused, `singles:${nine}`, 'accumulator:0home', 'accumulator:0home,0over']) {
    expect(football.priceOf(bet), bet).toBeUndefined();
  }
  expect(['singles:0home,0over,3draw', 'accumulator:0home,3draw'].map((bet) => football.priceOf(bet))).toEqual([3, 1]);
  expect(['singles:0draw', 'singles:0over'].map((bet) => boxing.priceOf(bet))).toEqual([undefined, undefined]);
});
