import type { StatedReturn } from '#contract/play/studio-host.ts';
import { jackpotReturn } from '../shared/jackpot.ts';
import { rulesOf } from '../shared/rule-book.ts';
import type { Rules } from '../shared/rules.ts';
import type { Title } from '../shared/titles.ts';

// Working out a game's odds goes through all of its outcomes.
const knownReturns = new Map<Rules, number[]>();

/** The figures that the game's rules dialog shows to a member who plays for coins. */
export function statedReturn(title: Title, seedAmount: number): StatedReturn {
  const rules = rulesOf(title);
  const returns = knownReturns.get(rules) ?? rules.odds().map(({ returnToPlayer }) => returnToPlayer);
  knownReturns.set(rules, returns);
  const throughJackpot = jackpotReturn(rules.jackpotPercent, seedAmount);
  return { least: Math.min(...returns) + throughJackpot, most: Math.max(...returns) + throughJackpot };
}
