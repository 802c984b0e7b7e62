import { box } from '#studio/page/dom.ts';

/** Where the ten balls lie, from the drum's centre, in hundredths of its width. */
// prettier-ignore
const PLACES = [[0, 35], [-22, 27], [22, 27], [-34, 8], [34, 8], [-11, 11], [12, 10], [-20, -9], [21, -10], [0, -8]];

/** A glass drum with the ten digits. It is scenery, and turns only while a draw is shown. */
export function createDrum() {
  const balls = PLACES.map(([x = 0, y = 0], digit) => {
    const ball = box('ball');
    Object.assign(ball.dataset, { hue: String(digit % 3), digit: String(digit) });
    Object.assign(ball.style, { left: `${50 + x}%`, top: `${50 + y}%` });
    return ball;
  });
  const node = box('lottery-drum', box('lottery-glass', box('lottery-heap', ...balls)));
  node.setAttribute('aria-hidden', 'true');
  return { node, turn: (isTurning: boolean) => node.classList.toggle('turning', isTurning) };
}
