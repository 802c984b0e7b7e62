import { t } from '@lingui/core/macro';
import { box, element } from '#studio/page/dom.ts';
import { INSIDE_KINDS, type InsideKind, type RouletteSpot } from '../layout.ts';

export const kindName = (kind: RouletteSpot['kind']) =>
  ({
    straight: t({ message: 'Straight', context: 'A roulette bet' }),
    split: t({ message: 'Split', context: 'A roulette bet' }),
    street: t({ message: 'Street', context: 'A roulette bet' }),
    corner: t({ message: 'Corner', context: 'A roulette bet' }),
    line: t({ message: 'Six line', context: 'A roulette bet' }),
    dozen: t({ message: 'Dozen', context: 'A roulette bet' }),
    column: t({ message: 'Column', context: 'A roulette bet' }),
    'even-money': t`Red, black, odd, even, low or high`,
  })[kind];

/** The lines between numbers are too thin for a finger, so the player says what a tap on a number means. */
export function createKindChoice(choose: (kind: InsideKind) => void): HTMLElement {
  const choices = INSIDE_KINDS.map((kind) => {
    const input = element('input', { type: 'radio', name: 'inside-bet', checked: kind === 'straight' });
    input.addEventListener('change', () => choose(kind));
    return element('label', {}, input, element('span', {}, kindName(kind)));
  });
  const node = box('live-roulette-kinds', ...choices);
  node.setAttribute('role', 'radiogroup');
  node.setAttribute('aria-label', t`Inside bet`);
  return node;
}
