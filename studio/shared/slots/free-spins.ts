import { itemAt } from '../picks.ts';
import type { Slot } from './slot.ts';

export const SCATTERS_NEEDED = 3;
/** Scatters in a free spin add this many more, up to the most that a round may have. */
export const EXTRA_FREE_SPINS = 5;
export const MOST_FREE_SPINS = 40;

export interface SlotRound {
  isBought: boolean;
  /** Each spin's stops. The first is the paid spin's, unless the free spins were bought. */
  spins: number[][];
  freeSpinsWon: number;
  freeSpinsPlayed: number;
  /** In hundredths of the stake. */
  win: number;
}

export function newRound(slot: Slot, isBought: boolean): SlotRound {
  return { isBought, spins: [], freeSpinsWon: isBought ? slot.freeSpins[0] : 0, freeSpinsPlayed: 0, win: 0 };
}

export const freeSpinsLeft = (round: SlotRound) => round.freeSpinsWon - round.freeSpinsPlayed;

function freeSpinsFor(slot: Slot, scatters: number, isFree: boolean): number {
  if (scatters < SCATTERS_NEEDED) return 0;
  if (isFree) return EXTRA_FREE_SPINS;
  return itemAt(slot.freeSpins, Math.min(scatters - SCATTERS_NEEDED, slot.freeSpins.length - 1));
}

export function afterSpin(slot: Slot, round: SlotRound, stops: number[]): SlotRound {
  const isFree = freeSpinsLeft(round) > 0;
  const { win, scatters } = slot.score(stops, isFree);
  return {
    isBought: round.isBought,
    spins: [...round.spins, stops],
    freeSpinsWon: Math.min(MOST_FREE_SPINS, round.freeSpinsWon + freeSpinsFor(slot, scatters, isFree)),
    freeSpinsPlayed: round.freeSpinsPlayed + Number(isFree),
    win: round.win + win,
  };
}

export const roundAfter = (slot: Slot, isBought: boolean, spins: number[][]) =>
  spins.reduce((round, stops) => afterSpin(slot, round, stops), newRound(slot, isBought));
