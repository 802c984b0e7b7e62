import { times } from '../../shared/picks.ts';
import { box, byId } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import { prefersReducedMotion } from '../timing.ts';

const BIG_WIN_STAKES = 10;
/** A major pentatonic scale, from C5 up. */
const NOTES = [523, 659, 784, 1047, 880, 1175, 1319, 1568];

function throwSpark(index: number): HTMLElement {
  const spark = box(index % 3 === 0 ? 'spark coin' : 'spark');
  const [x, y] = [(Math.random() - 0.5) * 340, -60 - Math.random() * 190];
  const at = (right: number, down: number, turns: number) => `translate(${right}px, ${down}px) rotate(${turns}turn)`;
  spark.animate(
    [
      { transform: `${at(0, 0, 0)} scale(0.3)`, opacity: 1, easing: 'ease-out' },
      { transform: at(x * 0.7, y, 0.4), opacity: 1, easing: 'ease-in' },
      { transform: at(x, y + 150, 0.9), opacity: 0 },
    ],
    { duration: 1000 + Math.random() * 500, delay: index * 18 },
  ).onfinish = () => spark.remove();
  return spark;
}

/** Only `showOutcome` calls it, and only for a payout above the stake. */
export function celebrate(stakes: number): void {
  const isBig = stakes >= BIG_WIN_STAKES;
  for (const [index, hz] of NOTES.slice(0, isBig ? 8 : 4).entries()) {
    sound.tone({ hz, ms: 420, afterMs: index * 85, wave: 'triangle', volume: 0.25 });
  }
  if (!prefersReducedMotion()) byId('sparks').append(...times(isBig ? 30 : 12, throwSpark));
}
