import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { element } from '#studio/page/dom.ts';
import { HANDS, type Hand } from '../hands.ts';

/** The pay table above the cards, which marks the hand that they make. */
export function createPayBoard() {
  const rows = HANDS.map(({ name, pays }) =>
    element('li', {}, element('span', {}, i18n._(name)), element('b', {}, `×${pays}`)),
  );
  const node = element('ul', { className: 'poker-pays' }, ...rows);
  node.setAttribute('aria-label', t`Prizes`);
  return {
    node,
    mark(hand: Hand | undefined): void {
      for (const [index, row] of rows.entries()) row.classList.toggle('made', HANDS[index] === hand);
    },
  };
}
