import { i18n } from '@lingui/core';
import { cardOf } from '../../shared/cards.ts';
import { box, element } from '../dom.ts';
import type { Frame } from '../stage.ts';
import { prefersReducedMotion, wait } from '../timing.ts';
import { fitToBox } from '../views/fit.ts';
import './card-table.css';

const DOUBLE_TAP_MS = 400;

/** A cloth that fills the scene. The title's wordmark takes the height that `parts`, which need `size` in em, leave. */
export function cardTable({ theme }: Frame, size: [width: number, height: number], ...parts: HTMLElement[]) {
  const wordmark = theme.wordmarkUrl
    ? element('img', { src: theme.wordmarkUrl, alt: '' })
    : box('table-name', theme.name);
  return fitToBox(box('card-table', box('table-wordmark', wordmark), ...parts), size);
}

export const cardNames = (cards: readonly number[]) => cards.map((card) => cardOf(card).name(i18n)).join(', ');

/** Moves a card onto the table from the dealer's side. */
export function slideIn(card: HTMLElement, delay = 0): void {
  if (prefersReducedMotion()) return;
  const from = { opacity: 0, transform: 'translate(5em, -12em) rotate(40deg)' };
  card.animate([from, {}], { duration: 280, delay, easing: 'ease-out', fill: 'backwards' });
}

/** The button that dealt becomes the one that decides, so the second half of a double tap must not reach it. */
export const outlastDoubleTap = () => wait(DOUBLE_TAP_MS);
