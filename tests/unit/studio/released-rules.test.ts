import { expect, test } from 'vitest';
import { fairFloats, sha256 } from '#studio/server/fairness.ts';
import { recordPicks, times } from '#studio/shared/picks.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { resultOf } from '#tests/support/play-solo.ts';

// The digests were made with the rules as they were before the engine. Stored rounds depend on them, so never edit one.
test.each([
  ['reels', 'spin', '780642dc1f3e6d31'],
  ['reels/fish', 'spin', '780642dc1f3e6d31'],
  ['reels/feature', 'spin feature', '9605c0e80b9a34bf'],
  ['reels/jackpot', 'spin', '780642dc1f3e6d31'],
  ['baccarat', 'player tie banker', '2796a6ea8ea8adc2'],
  ['hi-lo', 'low eleven high', 'b4199e01e22c972a'],
  ['red-or-black/wheel', 'red zero black', 'a52710e8d6af475b'],
  ['red-or-black/cards', 'red joker black', 'a9fe61dd93137ae0'],
  ['match/goals', 'a draw b', 'bcc43f2607fa9b08'],
  ['match/series', 'a b', 'ff7e3f271a633110'],
  ['match/judges', 'a b', '8fc2a0c3b620dbf3'],
  ['match/race', 'a b c', '19b719563d5b1471'],
  ['draw/bingo', 'card', '4bfbec4589199e85'],
  ['draw/quick', '7 77 777', '4c52f37cb0955c2e'],
  ['draw/lottery', '7 77 777', '4c52f37cb0955c2e'],
])('%s makes the same picks and pays as when its rounds were stored', (id, bets, digest) => {
  const rules = RULE_BOOK[id];
  const rounds = bets.split(' ').flatMap((bet) =>
    times(200, (nonce) => {
      const { pick, picks } = recordPicks(fairFloats({ serverSeed: 'server', clientSeed: 'client', nonce }));
      const draw = { gameId: 'client', index: nonce };
      const { multiplier } =
        rules.kind === 'draw'
          ? rules.settle(bet, rules.issue?.(pick) ?? [], rules.draw(pick, draw), draw)
          : resultOf(rules, bet, pick);
      return [rules.priceOf(bet), picks, multiplier];
    }),
  );
  expect(sha256(JSON.stringify(rounds)).slice(0, 16)).toBe(digest);
});
