import { itemAt } from '#studio/shared/picks.ts';
import { STAKES } from '#studio/shared/protocol.ts';
import type { Volatility } from '#studio/shared/slots/slot.ts';
import { rules as cascade } from './cascade/rules.ts';
import { rules as fiveReels } from './five-reels/rules.ts';

export interface SlotFacts {
  /** The cascading slot counts its ways. */
  lines: number;
  /** In minor units. */
  minStake: number;
  volatility: Volatility;
  /** Of a paid spin, with its free spins and without the jackpot. */
  returnToPlayer: number;
}

/** What a catalogue may state about each variant of the two slots, by rules id. */
export const SLOT_FACTS: Record<string, SlotFacts> = Object.fromEntries(
  Object.entries({ ...fiveReels, ...cascade }).map(([rulesId, { slot }]) => [
    rulesId,
    {
      lines: slot.lines,
      minStake: itemAt(STAKES, 0),
      volatility: slot.volatility,
      returnToPlayer: slot.odds.spin.returnToPlayer,
    },
  ]),
);
