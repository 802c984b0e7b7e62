import { itemAt, times } from '../picks.ts';

/** A symbol is its index in `SYMBOL_CODES`. The first six are also the ranks of the theme's pictures. */
export type SlotSymbol = number;

/** The wild, five pictures, four letters and the scatter. */
export const SYMBOL_CODES = 'W12345AKQJS';
export const WILD = 0;
export const FIRST_LETTER = 6;
export const SCATTER = 10;
export const PAYING_SYMBOLS = times(SCATTER - 1, (index) => index + 1);

export const REELS = 5;
/** A win needs this many reels, from the left. */
export const SHORTEST_WIN = 3;

export type Strip = readonly SlotSymbol[];
/** One list for each reel, from the top down. */
export type Grid = SlotSymbol[][];

export const parseStrips = (strips: string[]): Strip[] =>
  strips.map((strip) => Array.from(strip, (code) => SYMBOL_CODES.indexOf(code)));

/** A strip wraps around in both directions. */
export const symbolAt = (strip: Strip, position: number) =>
  itemAt(strip, ((position % strip.length) + strip.length) % strip.length);

/** A reel's stop is the position that its top row shows. */
export const gridAt = (strips: readonly Strip[], stops: readonly number[], rows: number): Grid =>
  strips.map((strip, reel) => times(rows, (row) => symbolAt(strip, itemAt(stops, reel) + row)));

export function countScatters(grid: Grid): number {
  let count = 0;
  for (const column of grid) for (const symbol of column) if (symbol === SCATTER) count++;
  return count;
}

/** One row for each paying symbol, with its pays on three, four and five reels. */
export type PayTable = readonly (readonly [three: number, four: number, five: number])[];

export const payOf = (pays: PayTable, symbol: SlotSymbol, reels: number) =>
  itemAt(itemAt(pays, symbol - 1), reels - SHORTEST_WIN);
