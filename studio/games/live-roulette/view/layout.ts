import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { box, element, setAvailable } from '#studio/page/dom.ts';
import { showPile, spotLabel } from '#studio/page/live-table/layout-chips.ts';
import type { Table } from '#studio/page/live-table/table-stage.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Frame } from '#studio/page/stage.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { pocketColour } from '../../red-or-black/rules.ts';
import { SPOTS, spotsCovering, type InsideKind, type RouletteSpot } from '../layout.ts';
import { moveByArrowKeys } from './arrow-keys.ts';
import { COLUMNS, INSIDE_SPOTS, positionOf, ROWS, spotAt } from './geometry.ts';
import { createKindChoice } from './kinds.ts';

function captionOf({ kind, id, numbers, name }: RouletteSpot): string {
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  if (kind === 'straight') return String(first);
  if (kind === 'column') return '2:1';
  return kind === 'dozen' || id === 'low' || id === 'high' ? `${first}–${last}` : name(i18n);
}

function createCell(spot: RouletteSpot) {
  const button = element('button', { type: 'button' }, captionOf(spot));
  const first = itemAt(spot.numbers, 0);
  if (spot.kind === 'straight' || spot.id === 'red' || spot.id === 'black') button.dataset.colour = pocketColour(first);
  if (spot.kind === 'straight' && first > 0) {
    const { x, y } = positionOf(spot);
    button.style.gridArea = `${Math.ceil(y)} / ${Math.ceil(x)}`;
  }
  // A narrow layout has the columns in a row of their own, where "2:1" would not say which is which.
  if (spot.kind === 'column') button.append(element('span', {}, `${first}, ${first + 3} … ${first + 33}`));
  return { spot, button };
}

function createPile(spot: RouletteSpot): HTMLElement {
  const pile = element('span', { className: 'table-pile' });
  if (INSIDE_SPOTS.includes(spot)) {
    const { x, y } = positionOf(spot);
    Object.assign(pile.style, { left: `${(100 * x) / COLUMNS}%`, top: `${(100 * y) / ROWS}%` });
  }
  return pile;
}

export function createLayout(frame: Frame, place: (spot: string) => void): ReturnType<Table['createLayout']> {
  let kind: InsideKind = 'straight';
  /** The numbers that have been chosen so far, for a bet that one number does not settle. */
  let chosen: number[] = [];
  /** The bet on the line that a mouse points at. */
  let pointedAt: RouletteSpot | undefined;
  let isOpen = false;

  const cells = SPOTS.filter((spot) => spot.kind === 'straight' || !INSIDE_SPOTS.includes(spot)).map(createCell);
  const piles = new Map(SPOTS.map((spot) => [spot, createPile(spot)]));
  const group = (name: RouletteSpot['kind']) =>
    box(`live-roulette-${name}`, ...cells.filter(({ spot }) => spot.kind === name).map(({ button }) => button));
  const numbers = group('straight');
  for (const [spot, pile] of piles) {
    (INSIDE_SPOTS.includes(spot) ? numbers : cells.find((cell) => cell.spot === spot)?.button)?.append(pile);
  }

  function highlight(): void {
    const possible = chosen.length > 0 ? spotsCovering(kind, chosen) : [pointedAt];
    const lit = possible.flatMap((spot) => spot?.numbers ?? []);
    for (const { spot, button } of cells.filter((cell) => cell.spot.kind === 'straight')) {
      button.classList.toggle('possible', lit.includes(itemAt(spot.numbers, 0)));
      button.classList.toggle('chosen', chosen.includes(itemAt(spot.numbers, 0)));
    }
  }

  function chooseNumber(number: number): void {
    if (chosen.includes(number)) chosen = [];
    else chosen = spotsCovering(kind, [...chosen, number]).length > 0 ? [...chosen, number] : [number];
    if (chosen.length === 0) return frame.say(t`Choose a number.`);

    const [first, ...others] = spotsCovering(kind, chosen);
    if (first && others.length > 0) {
      const covered = new Set([first, ...others].flatMap((spot) => spot.numbers));
      const choices = [...covered]
        .filter((each) => !chosen.includes(each))
        .sort((a, b) => a - b)
        .join(', ');
      sound.play('tap');
      return frame.say(t`Now choose one of ${choices}.`);
    }
    chosen = [];
    if (first) place(first.id);
    else frame.say(t`No bet of this kind covers ${number}.`);
  }

  for (const { spot, button } of cells) {
    button.addEventListener('click', ({ detail: clicks }) => {
      if (spot.kind !== 'straight' || !isOpen) place(spot.id);
      else if (pointedAt && clicks > 0) place(pointedAt.id);
      else chooseNumber(itemAt(spot.numbers, 0));
      highlight();
    });
  }
  for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) {
    numbers.addEventListener(type, ({ pointerType, clientX, clientY }) => {
      const { left, top, width, height } = numbers.getBoundingClientRect();
      const isAiming = type !== 'pointerleave' && pointerType === 'mouse' && kind === 'straight' && isOpen;
      const [x, y] = [(COLUMNS * (clientX - left)) / width, (ROWS * (clientY - top)) / height];
      pointedAt = isAiming ? spotAt(x, y) : undefined;
      highlight();
    });
  }
  moveByArrowKeys(cells.map(({ button }) => button));

  const kinds = createKindChoice((next) => {
    [kind, chosen] = [next, []];
    frame.say(t`Choose a number.`);
    highlight();
  });
  const grid = box('live-roulette-grid', numbers, group('column'), group('dozen'), group('even-money'));
  grid.setAttribute('role', 'group');
  grid.setAttribute('aria-label', t`Betting layout. Move with the arrow keys.`);
  // Bets on the lines have no button of their own to carry their chips' names.
  const summary = element('p', { className: 'visually-hidden' });

  return {
    node: box('live-roulette-layout', kinds, grid, summary),
    show(chips, { result, ...state }) {
      ({ isOpen } = state);
      if (!isOpen) [chosen, pointedAt] = [[], undefined];
      highlight();
      for (const [{ id }, pile] of piles) showPile(pile, id, chips);
      for (const { spot, button } of cells) {
        setAvailable(button, isOpen);
        button.setAttribute('aria-label', spotLabel(spot.name(i18n), spot.id, chips));
        button.classList.toggle('came-up', result !== undefined && spot.returns(result) > 0);
      }
      summary.textContent = SPOTS.filter(({ id }) => chips.placed.has(id) || chips.unconfirmed.has(id))
        .map((spot) => spotLabel(spot.name(i18n), spot.id, chips))
        .join('. ');
    },
  };
}
