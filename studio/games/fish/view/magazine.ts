import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { box, element, labelAsImage } from '#studio/page/dom.ts';
import { times } from '#studio/shared/picks.ts';
import { multiplierOf, SHOTS, type Volley } from '../volley.ts';

/** Shows the volley's ten shots, what each has caught, and the total so far. */
export function createMagazine() {
  const slots = times(SHOTS, () => element('span'));
  const row = box('fish-shots', ...slots);
  const amount = element('p', { className: 'fish-amount' });

  return {
    node: box('fish-magazine', row, amount),

    show({ volley, left, stake, isOpen }: { volley: Volley; left: number; stake: number; isOpen: boolean }): void {
      for (const [index, slot] of slots.entries()) {
        const shot = volley[index];
        const unfired = index >= SHOTS - left ? 'loaded' : 'empty';
        const fired = shot?.isCaught ? 'caught' : 'missed';
        slot.dataset.state = shot ? fired : unfired;
        slot.textContent = shot?.isCaught ? String(shot.multiple) : '';
      }
      labelAsImage(row, t`Shots left: ${left}`);
      const price = formatCoins(stake / SHOTS);
      const total = formatCoins(Math.round(stake * multiplierOf(volley)));
      amount.textContent = isOpen ? t`${price} a shot · Caught ${total}` : t`${price} a shot`;
    },
  };
}
