import { wait } from '#studio/page/timing.ts';
import type { Point } from './canvas.ts';

const REST_MS = 600;
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Actions {
  point(point: Point): void;
  tap(): void;
  /** Space or Enter was pressed among the targets. */
  press(): void;
  turn(by: number): void;
}

/** One tap or key press fires one shot. Holding either does nothing more. */
export function connectControls(canvas: HTMLCanvasElement, targets: HTMLElement, actions: Actions) {
  let pressedAt = -Infinity;
  const point = ({ offsetX, offsetY }: PointerEvent) => actions.point({ x: offsetX, y: offsetY });

  canvas.addEventListener('pointermove', point);
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    point(event);
    actions.tap();
  });
  targets.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) actions.press();
  });
  document.addEventListener('keydown', ({ key, target }) => {
    const by = TURNS[key];
    const isElsewhere = target instanceof Element && target.closest('input, dialog');
    if (by && !isElsewhere) actions.turn(by);
  });
  for (const type of ['pointerdown', 'keydown', 'click']) {
    document.addEventListener(type, () => (pressedAt = performance.now()), { capture: true });
  }

  async function untilResting(): Promise<void> {
    const leftMs = pressedAt + REST_MS - performance.now();
    if (leftMs <= 0) return;
    await wait(leftMs);
    await untilResting();
  }

  return { untilResting };
}
