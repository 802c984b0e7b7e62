import { t } from '@lingui/core/macro';
import { box, element, icon, onPress } from '../dom.ts';
import { formatDuration } from '../format.ts';
import type { Draws } from '../stage.ts';

/** Shows the next draw's number and countdown, and a button that opens past results. */
export function createDrawClock(everyMs: number, showPast: () => void) {
  const state = element('span', {}, t`Next draw`);
  const numero = element('b', {}, '–');
  const countdown = box('countdown', '--:--');
  const past = element('button', { type: 'button', className: 'icon-button' }, icon('history'));
  const node = box('draw-clock', box('numero', state, numero), countdown, past);
  countdown.setAttribute('role', 'timer');
  past.setAttribute('aria-label', t`Past results`);
  past.setAttribute('aria-haspopup', 'dialog');
  onPress(past, showPast);

  return {
    node,
    show({ board, isConnected, leftMs, isOnSale }: Draws): void {
      if (!board) return;
      const left = leftMs(board.next.index);
      const isClosed = !isOnSale(board.next.index);
      const whenConnected = isClosed ? t`Bets closed` : t`Next draw`;
      state.textContent = isConnected ? whenConnected : t`Reconnecting…`;
      numero.textContent = board.next.numero;
      countdown.textContent = isConnected ? formatDuration(Math.ceil(left / 1000) * 1000) : '--:--';
      node.classList.toggle('closed', isClosed);
      node.style.setProperty('--left', String(left / everyMs));
    },
  };
}
