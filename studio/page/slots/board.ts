import { t } from '@lingui/core/macro';
import { itemAt, times } from '../../shared/picks.ts';
import type { Slot } from '../../shared/slots/slot.ts';
import { type Grid, SCATTER, WILD } from '../../shared/slots/strips.ts';
import type { Theme } from '../theme.ts';
import { tileName } from './tile.ts';

/** The grid of one kind of slot. The stage around it looks after the bet and the free spins. */
export interface Board {
  node: HTMLElement;
  /** The sign above the grid. */
  sign: HTMLElement;
  setFree(isFree: boolean): void;
  /** Shows where a spin ended, with no motion and no marks. */
  rest(stops: readonly number[], isFree: boolean): void;
  start(): void;
  /** Goes back to what was shown before `start`. */
  abort(): void;
  /** Plays a spin out. `onWin` gets each amount as it is shown, in hundredths of the stake. */
  land(stops: readonly number[], isFree: boolean, onWin: (win: number) => void): Promise<SpinWords>;
  markScatters(): void;
  celebrate(): void;
}

export interface SpinWords {
  /** What paid, if anything did. */
  caption: string | undefined;
  description: string;
}

/** Reads a grid out row by row, for a screen reader. */
export const describeGrid = (theme: Theme, grid: Grid) =>
  times(grid[0]?.length ?? 0, (index) => {
    const row = index + 1;
    const symbols = grid
      .flatMap((column) => column.slice(index, row).map((symbol) => tileName(theme, symbol)))
      .join(', ');
    return t`Row ${row}: ${symbols}`;
  }).join('. ');

/** What a game opens with: a wild, a scatter and the best picture, placed so that nothing looks like a win. */
export function openingStops(slot: Slot): number[] {
  const rest = [1, SCATTER, WILD, 2].map((symbol, index) =>
    Math.max(0, itemAt(slot.strips, index + 1).indexOf(symbol) - 1),
  );
  const first = itemAt(slot.strips, 0).findIndex((_, stop) => {
    const { win, scatters } = slot.score([stop, ...rest], false);
    return win === 0 && scatters === 1;
  });
  return [Math.max(0, first), ...rest];
}
