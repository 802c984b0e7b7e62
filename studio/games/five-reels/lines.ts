import { itemAt } from '#studio/shared/picks.ts';
import { HUNDREDTHS, type Variant } from '#studio/shared/slots/slot.ts';
import {
  type Grid,
  gridAt,
  payOf,
  REELS,
  SCATTER,
  SHORTEST_WIN,
  type SlotSymbol,
  WILD,
} from '#studio/shared/slots/strips.ts';

export const ROWS = 3;

/** Each line's row on each reel, with 0 at the top. */
// prettier-ignore
export const LINES = [
  '11111', '00000', '22222', '01210', '21012', '00100', '22122', '12221', '10001', '01110', '21112', '01010', '21212',
  '10101', '12121', '11011', '11211', '00122', '22100', '10121', '12101', '02020', '20202', '02220', '20002',
].map((rows) => Array.from(rows, Number));

/** The stake is split evenly over the lines. This is one line's part, in hundredths. */
export const LINE_STAKE = HUNDREDTHS / LINES.length;

/** Its pays are multiples of one line's stake. */
export interface LineVariant extends Variant {
  freeMultiplier: number;
}

export interface LineWin {
  line: number;
  symbol: SlotSymbol;
  reels: number;
  win: number;
}

export const expandWilds = (grid: Grid): Grid =>
  grid.map((column) => (column.includes(WILD) ? column.map(() => WILD) : column));

/** The first reel has no wild, so its symbol decides what a line pays for. */
export function lineWins(variant: LineVariant, grid: Grid, multiplier: number): LineWin[] {
  const wins: LineWin[] = [];
  LINES.forEach((rows, line) => {
    const symbolOn = (reel: number) => itemAt(itemAt(grid, reel), itemAt(rows, reel));
    const symbol = symbolOn(0);
    let reels = 1;
    while (reels < REELS && (symbolOn(reels) === symbol || symbolOn(reels) === WILD)) reels++;
    if (symbol === SCATTER || reels < SHORTEST_WIN) return;
    wins.push({ line, symbol, reels, win: payOf(variant.pays, symbol, reels) * LINE_STAKE * multiplier });
  });
  return wins;
}

export function playLines(variant: LineVariant, stops: readonly number[], isFree: boolean) {
  const landed = gridAt(variant.strips, stops, ROWS);
  const grid = isFree ? expandWilds(landed) : landed;
  return { landed, grid, wins: lineWins(variant, grid, isFree ? variant.freeMultiplier : 1) };
}
