import { element } from '../dom.ts';

/** The chips on offer, in coins. */
export const CHIP_VALUES = [1, 5, 25, 100, 500];

/** A pile has the colour of the largest chip that it could hold. Its value is read out by whatever holds it. */
export function chip(coins: number): HTMLElement {
  const node = element(
    'span',
    { className: 'chip' },
    coins < 1000 ? String(coins) : `${Math.floor(coins / 100) / 10}k`,
  );
  node.dataset.value = String(Math.max(...CHIP_VALUES.filter((value) => value <= coins)));
  node.setAttribute('aria-hidden', 'true');
  return node;
}
