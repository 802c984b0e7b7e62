import { box } from '#studio/page/dom.ts';
import { move } from '#studio/page/slots/motion.ts';
import { createTile } from '#studio/page/slots/tile.ts';
import type { Theme } from '#studio/page/theme.ts';
import { itemAt } from '#studio/shared/picks.ts';
import type { SlotSymbol } from '#studio/shared/slots/strips.ts';

export const FALL_MS = 360;
export const BURST_MS = 240;

/** A fall from `distance` per cent of the node's height, with a small bounce. */
const fall = (distance: number): Keyframe[] => [
  { transform: `translateY(${-distance}%)`, easing: 'ease-in' },
  { transform: 'none', offset: 0.7, easing: 'ease-out' },
  { transform: 'translateY(-0.3em)', offset: 0.85, easing: 'ease-in' },
  { transform: 'none' },
];

export function createColumn(theme: Theme) {
  const node = box('slot-column');
  let tiles: HTMLElement[] = [];
  let leaving: Animation | undefined;

  function putBack() {
    leaving?.cancel();
    leaving = undefined;
  }

  function rest(symbols: SlotSymbol[]) {
    putBack();
    tiles = symbols.map((symbol) => createTile(theme, symbol));
    node.replaceChildren(...tiles);
  }

  return {
    node,
    rest,
    putBack,
    tileAt: (row: number) => itemAt(tiles, row),

    empty(delay: number): void {
      putBack();
      leaving = move(
        node,
        { transform: ['none', 'translateY(102%)'] },
        { duration: 280, delay, easing: 'ease-in', fill: 'forwards' },
      );
    },

    fill(symbols: SlotSymbol[]): void {
      rest(symbols);
      move(node, fall(102), { duration: FALL_MS });
    },

    burst(rows: number[]): void {
      for (const row of rows) {
        const tile = itemAt(tiles, row);
        tile.classList.add('cascade-bursting');
        move(
          tile,
          { transform: ['none', 'scale(1.18)', 'scale(1.4)'], opacity: [1, 1, 0] },
          { duration: BURST_MS, fill: 'forwards' },
        );
      }
    },

    /** Takes out the tiles in `rows`. Those above them fall, and new ones follow, until the column shows `symbols`. */
    refill(rows: number[], symbols: SlotSymbol[]): void {
      if (rows.length === 0) return;
      const before = tiles;
      const added = symbols.slice(0, rows.length).map((symbol) => createTile(theme, symbol));
      for (const row of rows) itemAt(before, row).remove();
      node.prepend(...added);
      tiles = [...added, ...before.filter((_, row) => !rows.includes(row))];
      for (const [row, tile] of tiles.entries()) {
        const distance = row < added.length ? added.length : row - before.indexOf(tile);
        if (distance > 0) move(tile, fall(distance * 100), { duration: FALL_MS });
      }
    },
  };
}
