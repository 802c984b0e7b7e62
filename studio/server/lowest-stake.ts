import { STAKES } from '../shared/protocol.ts';
import type { Rules } from '../shared/rules.ts';

// Working out a game's odds goes through all of its outcomes.
const lowestPrices = new Map<Rules, number>();

/** The cost of a game's cheapest bet, in stakes. */
export function lowestPriceOf(rules: Rules): number {
  const price = lowestPrices.get(rules) ?? Math.min(...rules.odds().map(({ bet }) => rules.priceOf(bet) ?? Infinity));
  lowestPrices.set(rules, price);
  return price;
}

/** The first stake at which a bet costs `minBet`. Undefined if every stake does, or the game has chips of its own. */
export function lowestStakeFor(rules: Rules, minBet: number): number | undefined {
  if (rules.stakes || minBet <= Math.min(...STAKES)) return undefined;
  return STAKES.find((stake) => stake * lowestPriceOf(rules) >= minBet) ?? Math.max(...STAKES);
}
