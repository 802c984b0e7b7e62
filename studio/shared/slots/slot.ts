import type { Odds } from '../rules.ts';
import type { PayTable, Strip } from './strips.ts';

export type Volatility = 'low' | 'medium' | 'high';

/** Wins are counted in hundredths of the stake. Stakes are whole coins, so no payout is rounded. */
export const HUNDREDTHS = 100;

type Chances = Omit<Odds, 'bet'>;

/** What one volatility of a slot is made of. */
export interface Variant {
  volatility: Volatility;
  strips: Strip[];
  pays: PayTable;
  /** For three, four and five scatters. A feature buy gets the first. */
  freeSpins: readonly [number, number, number];
  /** In stakes. */
  featurePrice: number;
  /** One paid spin in this many starts free spins, on average. */
  freeSpinsEvery: number;
  /** The tests work these out again. */
  odds: { spin: Chances; feature: Chances };
}

export interface Slot extends Variant {
  rows: number;
  /** The number of lines, or of ways, that pay. */
  lines: number;
  score(stops: readonly number[], isFree: boolean): { win: number; scatters: number };
}
