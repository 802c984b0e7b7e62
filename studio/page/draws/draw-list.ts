import { t } from '@lingui/core/macro';
import type { DrawBoard, DrawView } from '../../shared/protocol.ts';
import { byId, definitions, element } from '../dom.ts';

const listNumbers = ({ numbers }: DrawView) => numbers.join(' ');

function drawDetails(gameId: string, draw: DrawView, nameOf: typeof listNumbers): HTMLElement {
  const { index, numero, serverSeed, serverSeedHash } = draw;
  const result = element('span', { className: 'draw-numbers' }, serverSeed === null ? t`Not drawn yet` : nameOf(draw));
  const facts = definitions([
    [t`Server seed hash (SHA-256)`, serverSeedHash],
    [t`Server seed`, serverSeed ?? t`Secret until the draw`],
    [t({ message: 'Client seed', context: 'Of a draw, shared by all players' }), gameId],
    [t`Nonce`, String(index)],
  ]);
  const summary = element('summary', {}, `${numero} `, result);
  return element('details', { id: `draw-${index}` }, summary, element('dl', { className: 'seeds' }, ...facts));
}

/** Unchanged rows are kept, so that a new draw does not collapse a row that the player has opened. */
export function showDrawList(gameId: string, { upcoming, past }: DrawBoard, nameOf = listNumbers): void {
  const list = byId('draw-list');
  const rows = [...[...upcoming].reverse(), ...past].map((draw) => drawDetails(gameId, draw, nameOf));
  for (const old of list.querySelectorAll(':scope > *')) if (!rows.some(({ id }) => id === old.id)) old.remove();
  for (const row of rows.reverse()) {
    const old = document.getElementById(row.id);
    if (!old) list.prepend(row);
    else if (old.textContent !== row.textContent) old.replaceChildren(...row.childNodes);
  }
  byId('draws').hidden = false;
}
