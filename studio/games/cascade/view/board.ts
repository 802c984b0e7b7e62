import { t } from '@lingui/core/macro';
import { box, element } from '#studio/page/dom.ts';
import { type Board, describeGrid, openingStops } from '#studio/page/slots/board.ts';
import { createLineLayer, drawPath } from '#studio/page/slots/line-layer.ts';
import { createMarks } from '#studio/page/slots/marks.ts';
import { pulse } from '#studio/page/slots/motion.ts';
import { slotSounds } from '#studio/page/slots/sounds.ts';
import { tileName } from '#studio/page/slots/tile.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { animationDelay, wait } from '#studio/page/timing.ts';
import { itemAt, sum } from '#studio/shared/picks.ts';
import { type Grid, SCATTER, WILD } from '#studio/shared/slots/strips.ts';
import { type Cascade, multipliersOf, playCascades, ROWS, WAYS, type WayWin } from '../cascades.ts';
import type { CascadeSlot } from '../rules.ts';
import { BURST_MS, createColumn, FALL_MS } from './column.ts';

const EMPTYING_MS = 480;
const BETWEEN_COLUMNS_MS = 90;
/** Each win stays this long, also with reduced motion, since the next grid replaces it. */
const SHOW_WIN_MS = 650;

function describeWin(theme: Theme, win: WayWin): string {
  const [symbol, reels, ways] = [tileName(theme, win.symbol), win.reels, win.ways];
  return ways > 1 ? t`${symbol} on ${reels} reels, in ${ways} ways` : t`${symbol} on ${reels} reels`;
}

/** Joins each of a win's symbols to those on the next reel, which draws all of its ways. */
function drawWays(grid: Grid, { symbol, reels }: WayWin): SVGElement {
  const rows = grid
    .slice(0, reels)
    .map((column) => column.flatMap((shown, row) => (shown === symbol || shown === WILD ? [row + 0.5] : [])));
  const links = rows
    .slice(1)
    .flatMap((next, reel) =>
      itemAt(rows, reel).flatMap((from) => next.map((to) => `M${reel + 0.72} ${from}L${reel + 1.28} ${to}`)),
    );
  return drawPath(links.join(''), symbol);
}

export function createBoard(theme: Theme, slot: CascadeSlot): Board {
  const columns = slot.strips.map(() => createColumn(theme));
  const lines = createLineLayer(ROWS);
  const node = box('slot-grid cascade-grid', lines, ...columns.map((column) => column.node));
  const marks = createMarks(node);
  const steps = slot.multipliers.map(() => element('b'));
  const sign = box('cascade-ladder', element('span', {}, t`${{ count: WAYS }} ways`), ...steps);
  let shown: Grid = [];
  let startedAt = 0;

  function showStep(cascade: number) {
    const current = Math.min(cascade, steps.length - 1);
    for (const [index, step] of steps.entries()) step.classList.toggle('cascade-current', index === current);
  }

  function rest(stops: readonly number[], isFree: boolean) {
    marks.set([]);
    shown = playCascades(slot, stops, isFree).last;
    for (const [reel, column] of columns.entries()) column.rest(itemAt(shown, reel));
  }

  async function showCascade({ grid, wins, cleared, next }: Cascade, onWin: (win: number) => void) {
    marks.set(columns.flatMap((column, reel) => itemAt(cleared, reel).map((row) => column.tileAt(row))));
    lines.replaceChildren(...wins.map((win) => drawWays(grid, win)));
    sound.play('tick');
    onWin(sum(wins.map(({ win }) => win)));
    await wait(SHOW_WIN_MS);

    lines.replaceChildren();
    slotSounds.burst();
    for (const [reel, column] of columns.entries()) column.burst(itemAt(cleared, reel));
    await animationDelay(BURST_MS);
    marks.set([]);
    for (const [reel, column] of columns.entries()) column.refill(itemAt(cleared, reel), itemAt(next, reel));
    await animationDelay(FALL_MS * 0.7);
    slotSounds.reelStop(0);
    await animationDelay(FALL_MS * 0.3);
  }

  rest(openingStops(slot), false);

  return {
    node,
    sign,
    rest,

    setFree(isFree) {
      for (const [index, multiplier] of multipliersOf(slot, isFree).entries()) {
        itemAt(steps, index).textContent = `×${multiplier}`;
      }
      showStep(0);
    },

    start() {
      marks.set([]);
      showStep(0);
      startedAt = performance.now();
      for (const [reel, column] of columns.entries()) column.empty(reel * 45);
    },

    abort() {
      for (const column of columns) column.putBack();
    },

    async land(stops, isFree, onWin) {
      const { landed, cascades, last } = playCascades(slot, stops, isFree);
      await animationDelay(Math.max(0, startedAt + EMPTYING_MS - performance.now()));
      await Promise.all(
        columns.map(async (column, reel) => {
          await animationDelay(reel * BETWEEN_COLUMNS_MS);
          column.fill(itemAt(landed, reel));
          await animationDelay(FALL_MS * 0.7);
          slotSounds.reelStop(reel);
          await animationDelay(FALL_MS * 0.3);
        }),
      );
      for (const [index, cascade] of cascades.entries()) {
        showStep(index);
        await showCascade(cascade, onWin);
      }
      shown = last;

      const sentences = cascades.map(
        ({ wins, multiplier }) => `${wins.map((win) => describeWin(theme, win)).join(', ')} (×${multiplier})`,
      );
      const count = sum(cascades.map(({ wins }) => wins.length));
      const multiplier = cascades[cascades.length - 1]?.multiplier ?? 1;
      return {
        caption: count > 1 ? t`${count} combinations pay, at up to ×${multiplier}` : sentences[0],
        description: [describeGrid(theme, landed), ...sentences].join('. '),
      };
    },

    markScatters() {
      marks.set(
        shown.flatMap((symbols, reel) =>
          symbols.flatMap((symbol, row) => (symbol === SCATTER ? [itemAt(columns, reel).tileAt(row)] : [])),
        ),
      );
      marks.pulse(2);
    },

    celebrate() {
      for (const tile of node.querySelectorAll('.slot-picture, .slot-wild')) pulse(tile.parentElement ?? tile);
    },
  };
}
