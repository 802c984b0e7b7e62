import type { Card } from '../../shared/games/cards.ts';
import { box, element, icon } from '../dom.ts';
import { text } from '../text/text.ts';

export const cardBack = () => box('card back', box('lantern'));

export function cardFace(card: Card | 'joker'): HTMLElement {
  if (card === 'joker') return box('card face joker', element('b', {}, text.joker), icon('joker'));
  return box(`card face ${card.colour}`, element('b', {}, card.face), icon(card.suit));
}
