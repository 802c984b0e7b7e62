import { itemAt, times } from '#studio/shared/picks.ts';
import type { Variant } from '#studio/shared/slots/slot.ts';
import {
  type Grid,
  gridAt,
  PAYING_SYMBOLS,
  payOf,
  REELS,
  SHORTEST_WIN,
  type SlotSymbol,
  symbolAt,
  WILD,
} from '#studio/shared/slots/strips.ts';

export const ROWS = 4;
export const WAYS = ROWS ** REELS;

/** Its pays are hundredths of the stake, for each way. */
export interface CascadeVariant extends Variant {
  /** For a spin's first win, its second and so on. The last one holds from then on. */
  multipliers: readonly number[];
  /** Free spins multiply each of those by this. */
  freeMultiplier: number;
}

export interface WayWin {
  symbol: SlotSymbol;
  reels: number;
  ways: number;
  win: number;
}

export interface Cascade {
  grid: Grid;
  multiplier: number;
  wins: WayWin[];
  /** For each reel, the rows that are part of a win. */
  cleared: number[][];
  /** The grid once the gaps are filled. */
  next: Grid;
}

export const multipliersOf = (variant: CascadeVariant, isFree: boolean) =>
  variant.multipliers.map((multiplier) => multiplier * (isFree ? variant.freeMultiplier : 1));

export function wayWins(variant: CascadeVariant, grid: Grid, multiplier: number): WayWin[] {
  const wins: WayWin[] = [];
  for (const symbol of PAYING_SYMBOLS) {
    let ways = 1;
    let reels = 0;
    for (const column of grid) {
      let matches = 0;
      for (const shown of column) if (shown === symbol || shown === WILD) matches++;
      if (matches === 0) break;
      ways *= matches;
      reels++;
    }
    if (reels < SHORTEST_WIN) continue;
    wins.push({ symbol, reels, ways, win: payOf(variant.pays, symbol, reels) * ways * multiplier });
  }
  return wins;
}

const rowsIn = (wins: WayWin[], column: SlotSymbol[], reel: number) =>
  times(ROWS, (row) => row).filter((row) =>
    wins.some(({ symbol, reels }) => reel < reels && (column[row] === symbol || column[row] === WILD)),
  );

/** New symbols come from the strip above the window, so the five stops decide the whole spin. */
export function playCascades(variant: CascadeVariant, stops: readonly number[], isFree: boolean) {
  const multipliers = multipliersOf(variant, isFree);
  const tops = [...stops];
  const cascades: Cascade[] = [];
  const landed = gridAt(variant.strips, stops, ROWS);
  for (let grid = landed; ;) {
    const multiplier = itemAt(multipliers, Math.min(cascades.length, multipliers.length - 1));
    const wins = wayWins(variant, grid, multiplier);
    if (wins.length === 0) return { landed, cascades, last: grid };

    const cleared = grid.map((column, reel) => rowsIn(wins, column, reel));
    const next = grid.map((column, reel) => {
      const gone = itemAt(cleared, reel);
      const top = itemAt(tops, reel) - gone.length;
      tops[reel] = top;
      const fallen = times(gone.length, (row) => symbolAt(itemAt(variant.strips, reel), top + row));
      return [...fallen, ...column.filter((_, row) => !gone.includes(row))];
    });
    cascades.push({ grid, multiplier, wins, cleared, next });
    grid = next;
  }
}
