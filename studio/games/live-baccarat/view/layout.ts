import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { box, element, setAvailable } from '#studio/page/dom.ts';
import { showPile, spotLabel } from '#studio/page/live-table/layout-chips.ts';
import type { Table } from '#studio/page/live-table/table-stage.ts';
import { liveBaccarat, PAYS } from '../rules.ts';

export const SPOT_PAYS = [
  ['player-pair', PAYS.pair],
  ['player', PAYS.player],
  ['tie', PAYS.tie],
  ['banker', PAYS.banker],
  ['banker-pair', PAYS.pair],
] as const;

export const createLayout: Table['createLayout'] = (place) => {
  const spots = SPOT_PAYS.map(([id, pays]) => {
    const name = liveBaccarat.spotOf(id).name(i18n);
    const pile = element('span', { className: 'table-pile' });
    const button = element(
      'button',
      { type: 'button' },
      element('b', {}, name),
      element('small', {}, `×${pays}`),
      pile,
    );
    button.dataset.spot = id;
    button.addEventListener('click', () => place(id));
    return { id, name: `${name} ×${pays}`, pile, button };
  });
  const node = box('live-baccarat-layout', ...spots.map(({ button }) => button));
  node.setAttribute('role', 'group');
  node.setAttribute('aria-label', t`Betting layout`);

  return {
    node,
    show(chips, { isOpen, result }) {
      for (const { id, name, pile, button } of spots) {
        showPile(pile, id, chips);
        setAvailable(button, isOpen);
        button.setAttribute('aria-label', spotLabel(name, id, chips));
        button.classList.toggle('came-up', result !== undefined && liveBaccarat.spotOf(id).returns(result) > 1);
      }
    },
  };
};
