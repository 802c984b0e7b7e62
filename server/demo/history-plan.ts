import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { sha256 } from '#server/platform/tokens.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };

/** Registration allows no hyphen in a username, so nobody can take one of these. */
export const DEMO_PLAYERS = [
  'kanya-27',
  'somchai-88',
  'malee-14',
  'niran-56',
  'ploy-09',
  'anan-63',
  'dao-71',
  'wichai-35',
  'fah-42',
  'tawan-90',
  'lamai-18',
  'chai-05',
];

export const ROUNDS_EACH = 12;

const STAKE_COINS = [100, 200, 500, 1000];

/** Enough to lose every round. */
export const DEMO_PLAYER_COINS = ROUNDS_EACH * Math.max(...STAKE_COINS);

/** The same in every process, so that replicas ask for the same rounds. Only the outcomes are left to chance. */
export function plannedRound(username: string, index: number) {
  const key = sha256(`demo-history:${username}:${index}`);
  const choose = <Item>(items: Item[], at: number) => items[parseInt(key.slice(at, at + 6), 16) % items.length];
  const [game, coins] = [choose(catalogue.games, 0), choose(STAKE_COINS, 6)];
  if (!game || !coins) throw new Error('The demo catalogue has no games');
  return { key, gameId: game.gameId, stake: coins * MINOR_UNITS_PER_COIN };
}
