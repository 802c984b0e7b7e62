import { pulse } from './motion.ts';

/** Picks out some of a grid's tiles, and dims the rest. */
export function createMarks(grid: HTMLElement) {
  let marked: HTMLElement[] = [];
  function set(tiles: HTMLElement[]) {
    for (const tile of marked) tile.classList.remove('slot-marked');
    marked = [...new Set(tiles)];
    for (const tile of marked) tile.classList.add('slot-marked');
    grid.classList.toggle('slot-marking', marked.length > 0);
  }
  return {
    set,
    pulse(iterations: number): void {
      for (const tile of marked) pulse(tile, iterations);
    },
  };
}
