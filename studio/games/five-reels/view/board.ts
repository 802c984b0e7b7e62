import { t } from '@lingui/core/macro';
import { box, element } from '#studio/page/dom.ts';
import { type Board, describeGrid, openingStops } from '#studio/page/slots/board.ts';
import { createLineLayer } from '#studio/page/slots/line-layer.ts';
import { createMarks } from '#studio/page/slots/marks.ts';
import { slotSounds } from '#studio/page/slots/sounds.ts';
import { tileName } from '#studio/page/slots/tile.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { type Grid, SCATTER, WILD } from '#studio/shared/slots/strips.ts';
import { LINES, type LineWin, playLines, ROWS } from '../lines.ts';
import type { LineSlot } from '../rules.ts';
import { drawLine } from './line-drawing.ts';
import { createReel, LANDING_MS } from './reel.ts';

const SHORTEST_SPIN_MS = 500;
const BETWEEN_REELS_MS = 170;
const ALL_LINES_MS = 700;

export function freeSpinNote({ freeMultiplier: multiplier }: LineSlot): string {
  return multiplier > 1 ? t`Wilds fill their reel · ×${multiplier}` : t`Wilds fill their reel`;
}

function describeWin(theme: Theme, win: LineWin): string {
  const [line, symbol, reels] = [win.line + 1, tileName(theme, win.symbol), win.reels];
  return t`Line ${line}: ${symbol} on ${reels} reels`;
}

export function createBoard(theme: Theme, slot: LineSlot): Board {
  const reels = slot.strips.map((strip) => createReel(theme, strip));
  const lines = createLineLayer(ROWS);
  const node = box('slot-grid', ...reels.map((reel) => reel.node), lines);
  const marks = createMarks(node);
  const sign = element('span');
  let shown: Grid = [];
  let startedAt = 0;

  function clear() {
    lines.replaceChildren();
    marks.set([]);
  }

  function expandWilds(landed: Grid) {
    for (const [reel, column] of landed.entries()) {
      if (column.includes(WILD)) itemAt(reels, reel).expandWild(column.indexOf(WILD));
    }
  }

  const tilesOf = ({ line, reels: count }: LineWin) =>
    reels.slice(0, count).map((reel, index) => reel.tileAt(itemAt(itemAt(LINES, line), index)));

  async function drawWins(wins: LineWin[], onWin: (win: number) => void) {
    marks.set(wins.flatMap(tilesOf));
    for (const [index, { line, win }] of wins.entries()) {
      lines.append(drawLine(line, wins.length > 1 ? ((index % 5) - 2) * 0.06 : 0, index));
      sound.play('tick');
      onWin(win);
      await animationDelay(Math.min(180, ALL_LINES_MS / wins.length));
    }
  }

  const opening = openingStops(slot);
  for (const [index, reel] of reels.entries()) reel.rest(itemAt(opening, index));

  return {
    node,
    sign,

    setFree(isFree) {
      sign.textContent = isFree ? freeSpinNote(slot) : t`${{ count: LINES.length }} lines`;
    },

    rest(stops, isFree) {
      clear();
      for (const [index, reel] of reels.entries()) reel.rest(itemAt(stops, index));
      if (isFree) expandWilds(playLines(slot, stops, isFree).landed);
    },

    start() {
      clear();
      startedAt = performance.now();
      for (const reel of reels) reel.start();
    },

    abort() {
      for (const reel of reels) reel.halt();
    },

    async land(stops, isFree, onWin) {
      const { landed, grid, wins } = playLines(slot, stops, isFree);
      shown = landed;
      clear();
      await animationDelay(Math.max(0, startedAt + SHORTEST_SPIN_MS - performance.now()));
      await Promise.all(
        reels.map(async (reel, index) => {
          await animationDelay(index * BETWEEN_REELS_MS);
          reel.land(itemAt(stops, index));
          await animationDelay(LANDING_MS / 2);
          slotSounds.reelStop(index);
          await animationDelay(LANDING_MS / 2);
        }),
      );
      if (isFree && landed.some((column) => column.includes(WILD))) {
        slotSounds.expand();
        expandWilds(landed);
        await animationDelay(380);
      }
      await drawWins(wins, onWin);

      const sentences = wins.map((win) => describeWin(theme, win));
      return {
        caption: wins.length > 1 ? t`${{ count: wins.length }} lines pay` : sentences[0],
        description: [describeGrid(theme, grid), ...sentences].join('. '),
      };
    },

    markScatters() {
      clear();
      marks.set(
        shown.flatMap((column, reel) =>
          column.includes(SCATTER) ? [itemAt(reels, reel).tileAt(column.indexOf(SCATTER))] : [],
        ),
      );
      marks.pulse(2);
    },

    celebrate: () => marks.pulse(2),
  };
}
