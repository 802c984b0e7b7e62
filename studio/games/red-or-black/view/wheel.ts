import { pocketColour, POCKETS } from '../rules.ts';
import { box } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { prefersReducedMotion } from '#studio/page/timing.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const SPIN_MS = 2800;
const CLICKS = 26;
const FULL_TURNS = 3;
const POCKET_DEGREES = 360 / POCKETS.length;

function createDisc(): HTMLElement {
  const labels = POCKETS.map((pocket, place) => {
    const label = box('pocket', String(pocket));
    label.style.transform = `rotate(${place * POCKET_DEGREES}deg)`;
    return label;
  });
  const disc = box('disc', ...labels);
  const bands = POCKETS.map((pocket, place) => `var(--${pocketColour(pocket)}) 0 ${(place + 1) * POCKET_DEGREES}deg`);
  disc.style.background = `conic-gradient(from ${-POCKET_DEGREES / 2}deg, ${bands.join()})`;
  return disc;
}

function clickAsItSlows(): void {
  for (let click = 0; click < CLICKS; click++) {
    sound.tone({ hz: 1100, ms: 25, afterMs: SPIN_MS * 0.9 * (click / CLICKS) ** 2.2, wave: 'triangle', volume: 0.12 });
  }
}

export function createWheelScene(theme: Theme): Scene<number> {
  const disc = createDisc();
  const hub = box('hub');
  let angle = 0;
  return {
    node: box('felt', box('wheel', disc, hub, box('pointer'))),
    size: [14.8, 14.8],
    reset() {
      delete hub.dataset.side;
      hub.replaceChildren(symbolImage(theme, 1, { decorative: true }));
    },
    async show(pocket) {
      const from = angle - FULL_TURNS * 360;
      angle = -POCKETS.indexOf(pocket) * POCKET_DEGREES;
      disc.style.transform = `rotate(${angle}deg)`;
      if (!prefersReducedMotion()) {
        const transform = [`rotate(${from}deg)`, `rotate(${angle}deg)`];
        clickAsItSlows();
        await disc.animate({ transform }, { duration: SPIN_MS, easing: 'cubic-bezier(0.2, 0.6, 0.2, 1)' }).finished;
      }
      sound.play('stop');
      hub.dataset.side = pocketColour(pocket);
      hub.replaceChildren(String(pocket));
      return '';
    },
  };
}
