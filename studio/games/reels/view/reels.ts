import { t } from '@lingui/core/macro';
import { FEATURE, middleLine, type Rank } from '../strips.ts';
import { labelAsImage, box, element } from '#studio/page/dom.ts';
import { symbolNamesOf, type Theme } from '#studio/page/theme.ts';
import { sound } from '#studio/page/sound/sound.ts';
import { prefersReducedMotion, wait } from '#studio/page/timing.ts';
import { createReel } from './reel.ts';

const MIN_SPIN_MS = 900;
const STOP_GAP_MS = 200;
/** This line pays nothing, so the game does not open on a win. */
const INITIAL_STOPS = [15, 7, 0];

export function createReels(theme: Theme) {
  const reels = INITIAL_STOPS.map((stop, reel) => createReel(reel, theme, stop));
  const wild = box('wild', element('b', {}, t`Wild`), box('lantern'), element('b', {}, `×${FEATURE.boost}`));
  const reelWindow = box('reels', ...reels.map((reel) => reel.node));
  let line: Rank[] = [];
  let minimumSpin: Promise<void> | undefined;

  function describe(stops: readonly number[]): void {
    line = middleLine(stops);
    labelAsImage(reelWindow, t`Middle line: ${{ symbols: symbolNamesOf(theme, line) }}`);
  }

  wild.hidden = true;
  reels[FEATURE.wildReel]?.node.append(wild);
  describe(INITIAL_STOPS);

  return {
    node: box('classic-reels', reelWindow, box('pay-line')),

    start(withWild: boolean): void {
      wild.hidden = !withWild;
      sound.play('spin');
      minimumSpin = prefersReducedMotion() ? undefined : wait(MIN_SPIN_MS);
      if (minimumSpin) for (const reel of reels) reel.start();
    },

    async stopAt(stops: readonly number[]): Promise<void> {
      await minimumSpin;
      await Promise.all(
        stops.map(async (stop, index) => {
          if (minimumSpin) await wait(index * STOP_GAP_MS);
          await reels[index]?.land(stop);
          sound.play('stop');
        }),
      );
      describe(stops);
    },

    abort(): void {
      wild.hidden = true;
      for (const reel of reels) reel.abort();
    },

    celebrate(rank: Rank): void {
      if (prefersReducedMotion()) return;
      for (const [index, reel] of reels.entries()) if (line[index] === rank) reel.celebrate();
    },
  };
}
