import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { box, element, labelAsImage } from '#studio/page/dom.ts';
import type { DrawView } from '#studio/shared/protocol.ts';
import { hasPair, liveBaccarat, winnerOf, type Winner } from '../rules.ts';

const ROWS = 6;
const COLUMNS = 10;
const READ_OUT = 6;

const nameOf = (winner: Winner) => liveBaccarat.spotOf(winner).name(i18n);
const letterOf = (winner: Winner) =>
  ({
    player: t({ message: 'P', context: 'Short for Player' }),
    banker: t({ message: 'B', context: 'Short for Banker' }),
    tie: t({ message: 'T', context: 'Short for Tie' }),
  })[winner];

function bead(winner: Winner): HTMLElement {
  const node = box('live-baccarat-bead', letterOf(winner));
  node.dataset.spot = winner;
  return node;
}

/** The results run down each column, and then to the right. A deal's row follows from its index, so no bead moves up. */
export function createBeadRoad() {
  const grid = box('live-baccarat-beads');
  const counts = box('live-baccarat-counts');
  const node = box('live-baccarat-road', grid, counts);

  return {
    node,
    show(newestFirst: DrawView[]): void {
      const columnOf = ({ index }: DrawView) => Math.floor(index / ROWS);
      const columns = newestFirst.map(columnOf);
      const firstColumn = Math.max(Math.min(...columns), Math.max(...columns) - COLUMNS + 1);
      const shown = newestFirst.filter((draw) => columnOf(draw) >= firstColumn);
      const winners = shown.map(({ numbers }) => winnerOf(numbers));
      grid.replaceChildren(
        ...shown.map((draw) => {
          const mark = bead(winnerOf(draw.numbers));
          mark.style.gridArea = `${(draw.index % ROWS) + 1} / ${columnOf(draw) - firstColumn + 1}`;
          mark.classList.toggle('player-pair', hasPair(draw.numbers, 'player'));
          mark.classList.toggle('banker-pair', hasPair(draw.numbers, 'banker'));
          return mark;
        }),
      );
      counts.replaceChildren(
        ...(['player', 'banker', 'tie'] as const).map((winner) =>
          element('div', {}, bead(winner), String(winners.filter((each) => each === winner).length)),
        ),
      );
      const results = winners.slice(0, READ_OUT).map(nameOf).join(', ');
      labelAsImage(node, results ? t`Recent results, newest first: ${results}` : t`No results yet`);
    },
  };
}
