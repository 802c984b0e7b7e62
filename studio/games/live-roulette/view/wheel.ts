import { box, setText } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import { prefersReducedMotion } from '#studio/page/timing.ts';
import { fitToBox } from '#studio/page/views/fit.ts';
import { itemAt } from '#studio/shared/picks.ts';
import type { DrawView } from '#studio/shared/protocol.ts';
import { pocketColour, POCKETS } from '../../red-or-black/rules.ts';
import { paintRotor } from './paint-rotor.ts';

export const SPIN_MS = 7000;
const ROLL_MS = 6000;

/** The ball's distance from the centre, in em, at each share of its roll. It bounces twice on its way in. */
const BALL_PATH = [
  [0, 8.5],
  [0.58, 8.5],
  [0.7, 5.4],
  [0.76, 6.8],
  [0.83, 5.3],
  [0.88, 5.9],
  [1, 5.25],
] as const;

const degreesTo = (pocket: number) => (360 * POCKETS.indexOf(pocket)) / POCKETS.length;
const turned = (degrees: number) => ({ transform: `rotate(${degrees}deg)` });

function playRollingSound(elapsedMs: number): void {
  const [, [dropsAt], ...bounces] = BALL_PATH;
  const rollingMs = dropsAt * ROLL_MS - elapsedMs;
  if (rollingMs > 0) sound.noise({ hz: 2400, toHz: 700, ms: rollingMs, volume: 0.12 });
  for (const [share] of bounces) {
    const afterMs = share * ROLL_MS - elapsedMs;
    if (afterMs > 0) sound.tone({ hz: 1900, toHz: 1100, ms: 35, afterMs, wave: 'triangle', volume: 0.2 });
  }
}

/** The wheel comes to rest with the ball's pocket at the top. */
export function createWheel() {
  const ball = box('live-roulette-ball');
  const arm = box('live-roulette-arm', ball);
  const rotor = box('live-roulette-rotor', paintRotor(), arm);
  const number = box('live-roulette-number');
  const wheel = box('live-roulette-wheel', box('live-roulette-bowl', rotor, number));
  const node = box('live-roulette-display', wheel);
  node.setAttribute('aria-hidden', 'true');
  fitToBox(wheel, [20.6, 20.6]);
  let shownIndex: number | undefined;
  let restsAt = 0;
  let animations: Animation[] = [];

  function spin(pocket: number, elapsedMs: number): void {
    const [from, at] = [restsAt, degreesTo(pocket)];
    restsAt = -at;
    Object.assign(rotor.style, turned(restsAt));
    Object.assign(arm.style, turned(at));
    if (elapsedMs >= SPIN_MS) return;
    playRollingSound(elapsedMs);
    if (prefersReducedMotion()) return;
    const easing = 'cubic-bezier(0.2, 0.45, 0.45, 1)';
    animations = [
      rotor.animate([turned(from - 3 * 360), turned(restsAt)], { duration: SPIN_MS, easing }),
      arm.animate([turned(at + 8 * 360), turned(at)], { duration: ROLL_MS, easing }),
      ball.animate(
        BALL_PATH.map(([offset, em]) => ({ offset, transform: `translateY(${-em}em)`, easing: 'ease-in-out' })),
        ROLL_MS,
      ),
    ];
    for (const animation of animations) animation.currentTime = elapsedMs;
  }

  return {
    node,
    show(draw: DrawView | undefined, elapsedMs: number): void {
      const pocket = draw && itemAt(draw.numbers, 0);
      const hasStopped = pocket !== undefined && elapsedMs >= SPIN_MS;
      if (draw?.index !== shownIndex || hasStopped) for (const animation of animations.splice(0)) animation.cancel();
      if (draw?.index !== shownIndex && pocket !== undefined) spin(pocket, elapsedMs);
      shownIndex = draw?.index;

      // Without the animation, the ball would lie in its pocket from the start.
      ball.hidden = !hasStopped && animations.length === 0;
      number.hidden = !hasStopped;
      if (!hasStopped) return;
      setText(number, String(pocket));
      number.dataset.colour = pocketColour(pocket);
    },
  };
}
