import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Card } from '../../shared/cards.ts';
import { box, element, icon, labelAsImage } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import { prefersReducedMotion } from '../timing.ts';

type Face = Card | 'joker' | undefined;

const HALF_TURN_MS = 130;
const COURTS: Record<string, string> = { J: 'jack', Q: 'queen', K: 'king' };

/** The index is large and the pips are left out, so that a card can be read at 45 px, or half covered. */
function draw(node: HTMLElement, card: Face): void {
  if (card === undefined) {
    node.dataset.colour = 'back';
    labelAsImage(node, t`Face-down card`).replaceChildren(box('brand-logo'));
  } else if (card === 'joker') {
    node.dataset.colour = 'joker';
    const name = i18n._('Joker');
    labelAsImage(node, name).replaceChildren(
      box('card-index', element('b', {}, name)),
      box('card-picture court', icon('joker')),
    );
  } else {
    const court = COURTS[card.face];
    node.dataset.colour = card.colour;
    labelAsImage(node, card.name(i18n)).replaceChildren(
      box('card-index', element('b', {}, card.face), icon(card.suit)),
      court ? box('card-picture court', icon(court), icon(card.suit)) : box('card-picture', icon(card.suit)),
    );
  }
}

/** A card of 5 by 7 em. Without `card` it lies face down. */
export function playingCard(card?: Face) {
  const side = box('card-side');
  const node = box('playing-card', side);
  let turns = 0;
  const halfTurn = (transform: string[]) => side.animate({ transform }, HALF_TURN_MS).finished;
  draw(side, card);

  return {
    node,
    async turn(this: void, next: Face): Promise<void> {
      const turn = ++turns;
      sound.play('card');
      if (prefersReducedMotion()) return draw(side, next);
      await halfTurn(['none', 'scale(0, 1.08)']);
      if (turn !== turns) return;
      draw(side, next);
      await halfTurn(['scale(0, 1.08)', 'none']);
    },
  };
}
export type PlayingCard = ReturnType<typeof playingCard>;
