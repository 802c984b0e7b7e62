import { box } from '#studio/page/dom.ts';
import { move } from '#studio/page/slots/motion.ts';
import { createTile } from '#studio/page/slots/tile.ts';
import type { Theme } from '#studio/page/theme.ts';
import { itemAt, times } from '#studio/shared/picks.ts';
import { type Strip, symbolAt, WILD } from '#studio/shared/slots/strips.ts';
import { ROWS } from '../lines.ts';

const MS_PER_SYMBOL = 48;
const LANDING_SYMBOLS = 4;
export const LANDING_MS = 420;

/** One tile is drawn above stop 0, and shows when the reel bounces. Percentages are of the window's height. */
const transformFor = (stop: number) => `translateY(${(-100 * (stop + 1)) / ROWS}%)`;

/** It draws the reel's real strip, so what passes by is what the rules hold. */
export function createReel(theme: Theme, strip: Strip) {
  const tiles = times(1 + strip.length + LANDING_SYMBOLS + ROWS, (index) =>
    createTile(theme, symbolAt(strip, index - 1)),
  );
  const band = box('five-reels-band', ...tiles);
  const tallWild = createTile(theme, WILD);
  tallWild.classList.add('five-reels-tall-wild');
  let stop = 0;
  let spinning: Animation | undefined;

  function halt() {
    spinning?.cancel();
    spinning = undefined;
  }

  function rest(at: number) {
    halt();
    stop = at;
    tallWild.hidden = true;
    band.style.transform = transformFor(stop);
  }

  return {
    node: box('slot-column', band, tallWild),
    rest,
    halt,
    tileAt: (row: number) => (tallWild.hidden ? itemAt(tiles, 1 + stop + row) : tallWild),

    start(): void {
      rest(stop);
      spinning = move(
        band,
        { transform: [transformFor(strip.length), transformFor(0)] },
        { duration: strip.length * MS_PER_SYMBOL, iterations: Infinity, iterationStart: 1 - stop / strip.length },
      );
    },

    land(at: number): void {
      rest(at);
      move(
        band,
        { transform: [transformFor(stop + LANDING_SYMBOLS), transformFor(stop)] },
        { duration: LANDING_MS, easing: 'cubic-bezier(0.25, 0.65, 0.35, 1.18)' },
      );
    },

    expandWild(fromRow: number): void {
      tallWild.hidden = false;
      tallWild.style.transformOrigin = `50% ${fromRow * 50}%`;
      move(tallWild, { transform: ['scaleY(0.33)', 'none'], opacity: [0, 1] }, { duration: 320, easing: 'ease-out' });
    },
  };
}
