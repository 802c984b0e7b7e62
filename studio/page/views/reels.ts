import { middleLine, type Rank } from '../../shared/reels.ts';
import { byId } from '../dom.ts';
import { text } from '../text/text.ts';
import { symbolNamesOf, type Theme } from '../theme.ts';
import { prefersStillness, wait } from '../timing.ts';
import { createReel } from './reel.ts';

const LEAST_SPIN_MS = 900;
const STOP_GAP_MS = 200;
/** A line that pays nothing, so that the game does not open on a win. */
const OPENING_STOPS = [15, 7, 0];

export function createReels(theme: Theme) {
  const machine = byId('machine');
  const reelWindow = byId('reels');
  const reels = OPENING_STOPS.map((stop, reel) => createReel(reel, theme, stop));
  let line: Rank[] = [];
  let spunLongEnough: Promise<void> | undefined;

  function describe(stops: readonly number[]): void {
    line = middleLine(stops);
    reelWindow.setAttribute('aria-label', text.middleLine(symbolNamesOf(theme, line)));
  }

  reelWindow.replaceChildren(...reels.map((reel) => reel.node));
  machine.classList.remove('won');
  describe(OPENING_STOPS);

  return {
    start(): void {
      machine.classList.remove('won');
      spunLongEnough = prefersStillness() ? undefined : wait(LEAST_SPIN_MS);
      if (spunLongEnough) for (const reel of reels) reel.start();
    },

    async stopAt(stops: readonly number[]): Promise<void> {
      await spunLongEnough;
      await Promise.all(
        stops.map(async (stop, index) => {
          if (spunLongEnough) await wait(index * STOP_GAP_MS);
          await reels[index]?.land(stop);
        }),
      );
      describe(stops);
    },

    abort(): void {
      for (const reel of reels) reel.abort();
    },

    celebrate(rank: Rank): void {
      machine.classList.add('won');
      if (prefersStillness()) return;
      for (const [index, reel] of reels.entries()) if (line[index] === rank) reel.celebrate();
    },
  };
}
