import { STRIPS, symbolAt } from '../strips.ts';
import { element } from '#studio/page/dom.ts';
import type { Theme } from '#studio/page/theme.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';

const VISIBLE_ROWS = 3;
const MS_PER_SYMBOL = 55;
const LANDING_SYMBOLS = 4;
const LANDING_MS = 520;
/** Two symbols are drawn above stop 0: one for the top row, and one that shows when the reel bounces. */
const EXTRA_TOP_SYMBOLS = 2;

/** The transform that brings a stop to the middle row. Percentages are of the window's height. */
const transformFor = (stop: number) => `translateY(${(-100 * (stop + EXTRA_TOP_SYMBOLS - 1)) / VISIBLE_ROWS}%)`;

/** Draws the reel's real strip, so the rows above and below the pay line match the rules. */
export function createReel(reel: number, theme: Theme, firstStop: number) {
  const length = STRIPS[reel]?.length ?? 0;
  const cells = Array.from({ length: EXTRA_TOP_SYMBOLS + length + LANDING_SYMBOLS + 1 }, (_, index) =>
    element(
      'div',
      { className: 'cell' },
      symbolImage(theme, symbolAt(reel, index - EXTRA_TOP_SYMBOLS), { decorative: true }),
    ),
  );
  const strip = element('div', { className: 'strip' }, ...cells);
  let stop = firstStop;
  let spinAnimation: Animation | undefined;
  strip.style.transform = transformFor(stop);

  return {
    node: element('div', { className: 'reel' }, strip),

    start(): void {
      spinAnimation = strip.animate(
        { transform: [transformFor(length), transformFor(0)] },
        { duration: length * MS_PER_SYMBOL, iterations: Infinity, iterationStart: 1 - stop / length },
      );
    },

    async land(target: number): Promise<void> {
      stop = target;
      strip.style.transform = transformFor(stop);
      if (!spinAnimation) return;
      spinAnimation.cancel();
      spinAnimation = undefined;
      await strip.animate(
        { transform: [transformFor(stop + LANDING_SYMBOLS), transformFor(stop)] },
        { duration: LANDING_MS, easing: 'cubic-bezier(0.25, 0.65, 0.35, 1.18)' },
      ).finished;
    },

    /** Returns to the previous stop without an animation, which could be mistaken for a result. */
    abort(): void {
      spinAnimation?.cancel();
      spinAnimation = undefined;
    },

    celebrate(): void {
      cells[stop + EXTRA_TOP_SYMBOLS]?.animate(
        { transform: ['none', 'scale(1.14)', 'none'] },
        { duration: 600, easing: 'ease' },
      );
    },
  };
}
