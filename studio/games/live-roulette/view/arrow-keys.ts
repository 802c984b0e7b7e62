const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far `to` lies from `from` in a direction. A step to the side counts for much more than one ahead. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [dx, dy] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
  const [ahead, beside, offCentre] = x === 0 ? [gapY, gapX, dx] : [gapX, gapY, dy];
  if (dx * x + dy * y <= 0 || ahead < -1) return Infinity;
  return ahead + (beside > -1 ? 1000 : 0) + Math.abs(offCentre) / 100;
}

/** Makes the buttons one tab stop, in which the arrow keys move to whatever lies next on the screen. */
export function moveByArrowKeys(buttons: HTMLElement[]): void {
  const makeTabStop = (chosen: HTMLElement | undefined) => {
    for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
  };
  makeTabStop(buttons[0]);
  for (const button of buttons) {
    button.addEventListener('focus', () => makeTabStop(button));
    button.addEventListener('keydown', (event) => {
      const direction = DIRECTIONS[event.key];
      if (!direction) return;
      event.preventDefault();
      const from = button.getBoundingClientRect();
      const distances = buttons.map((other) => distance(from, other.getBoundingClientRect(), direction));
      const nearest = Math.min(...distances);
      if (nearest < Infinity) buttons[distances.indexOf(nearest)]?.focus();
    });
  }
}
