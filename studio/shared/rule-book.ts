import * as games from '../games/registry.ts';
import type { Rules } from './rules.ts';

/** Every game's rules, by id. Rounds are stored with the id, so an entry's picks and pays must never change. */
export const RULE_BOOK: Record<string, Rules> = Object.fromEntries(
  Object.values<Record<string, Rules>>({ ...games }).flatMap((rules) => Object.entries(rules)),
);

export const isRulesId = (id: string) => Object.keys(RULE_BOOK).includes(id);

export function rulesOf({ rulesId }: { rulesId: string }): Rules {
  const rules = RULE_BOOK[rulesId];
  if (!rules) throw new Error(`The studio has no rules named ${rulesId}`);
  return rules;
}
