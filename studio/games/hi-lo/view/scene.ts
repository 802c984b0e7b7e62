import { itemAt, sum, times } from '#studio/shared/picks.ts';
import { box } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const SHAKE_MS = 1200;
const LIFT_MS = 500;

/** For each face, the cells of a 3 × 3 grid that have a pip. */
// prettier-ignore
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face: number): HTMLElement {
  const node = box('die', ...times(9, (cell) => box(itemAt(PIPS, face - 1).includes(cell) ? 'pip' : '')));
  node.dataset.face = String(face);
  return node;
}

/** Shows three dice on a plate, under a lid. */
export function createDiceScene(theme: Theme): Scene<number[]> {
  const dice = box('dice');
  const total = box('dice-total');
  const plate = box('plate', dice, box('lid', symbolImage(theme, 0, { decorative: true })));
  return {
    node: box('felt hi-lo', plate, total),
    size: [20, 13.6],
    reset() {
      plate.dataset.state = 'covered';
      total.hidden = true;
    },
    async show(faces) {
      sound.play('dice');
      plate.dataset.state = 'shaking';
      await animationDelay(SHAKE_MS);
      dice.replaceChildren(...faces.map(die));
      plate.dataset.state = 'open';
      sound.play('stop');
      await animationDelay(LIFT_MS);
      total.textContent = String(sum(faces));
      total.hidden = false;
      return '';
    },
  };
}
