import type { I18n } from '@lingui/core';
import { JACKPOT_GAME_PERCENT, JACKPOT_PERCENT } from '../jackpot.ts';
import type { Picker } from '../picks.ts';
import { SLOT_PACE_MS, type SoloRules } from '../rules.ts';
import { afterSpin, freeSpinsLeft, newRound, type SlotRound } from './free-spins.ts';
import { HUNDREDTHS, type Slot } from './slot.ts';

export const FREE_SPIN = 'spin';

export interface SlotRules<Kind extends Slot = Slot> extends SoloRules<SlotRound> {
  slot: Kind;
}

function describe(i18n: I18n, { isBought, freeSpinsPlayed: count, win }: SlotRound): string {
  const multiple = win / HUNDREDTHS;
  if (isBought) return i18n._('{count} bought free spins: {multiple}× the stake', { count, multiple });
  if (count > 0) return i18n._('A spin and {count} free spins: {multiple}× the stake', { count, multiple });
  return win > 0 ? i18n._('One spin: {multiple}× the stake', { multiple }) : i18n._('One spin: no return');
}

function rulesFor<Kind extends Slot>(slot: Kind, extra?: 'jackpot' | 'feature'): SlotRules<Kind> {
  const bets = extra === 'feature' ? (['spin', 'feature'] as const) : (['spin'] as const);
  const prices = new Map<string, number>(bets.map((bet) => [bet, bet === 'spin' ? 1 : slot.featurePrice]));
  const spin = (round: SlotRound, pick: Picker) => {
    const stops = slot.strips.map((strip) => pick(strip.length));
    return afterSpin(slot, round, stops);
  };
  return {
    kind: 'solo',
    slot,
    paceMs: SLOT_PACE_MS,
    jackpotPercent: extra === 'jackpot' ? JACKPOT_GAME_PERCENT : JACKPOT_PERCENT,
    priceOf: (bet) => prices.get(bet),
    odds: () => bets.map((bet) => ({ bet, ...slot.odds[bet] })),
    start: (bet, pick) => (bet === 'feature' ? newRound(slot, true) : spin(newRound(slot, false), pick)),
    steps: {
      isOver: (round) => freeSpinsLeft(round) === 0,
      act: (round, action, pick) => (action === FREE_SPIN && freeSpinsLeft(round) > 0 ? spin(round, pick) : undefined),
      view: ({ spins }) => ({ spins }),
      abandon: () => FREE_SPIN,
    },
    settle: (round) => ({ multiplier: round.win / HUNDREDTHS, describe: (i18n) => describe(i18n, round) }),
  };
}

/** Each volatility comes plain, as a jackpot title and with feature buy: `cascade/low`, `cascade/low-jackpot` and so on. */
export function slotRules<Kind extends Slot>(game: string, slots: Kind[]): Record<string, SlotRules<Kind>> {
  return Object.fromEntries(
    slots.flatMap((slot) => [
      [`${game}/${slot.volatility}`, rulesFor(slot)],
      [`${game}/${slot.volatility}-jackpot`, rulesFor(slot, 'jackpot')],
      [`${game}/${slot.volatility}-feature`, rulesFor(slot, 'feature')],
    ]),
  );
}
