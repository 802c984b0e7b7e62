import { i18n } from '@lingui/core';
import { slideIn } from '#studio/page/card-table/card-table.ts';
import { box } from '#studio/page/dom.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { playingCard, type PlayingCard } from '#studio/page/views/playing-card.ts';
import { cardOf } from '#studio/shared/cards.ts';
import { handName, handOf } from '../hands.ts';

const NEXT_CARD_MS = 200;

/** One side's cards, with its name and what they make. */
export function createSeat(name: string) {
  const [row, value] = [box('pok-cards'), box('pok-value')];
  const node = box('pok-seat', box('pok-plate', box('pok-name', name), value), row);
  let dealt: PlayingCard[] = [];
  let turned = 0;

  function deal(delay = 0): PlayingCard {
    const card = playingCard();
    dealt.push(card);
    row.append(card.node);
    slideIn(card.node, delay);
    return card;
  }

  return {
    node,
    dealFaceDown(delay: number): void {
      [dealt, turned] = [[], 0];
      row.replaceChildren();
      value.textContent = '–';
      node.classList.remove('ahead');
      deal(delay);
      deal(delay + NEXT_CARD_MS);
    },

    /** Turns up those of these cards that are not shown yet, and deals a third one. */
    async turnUp(cards: number[]): Promise<void> {
      for (const number of cards.slice(turned)) {
        const card = dealt[turned++] ?? deal();
        await animationDelay(NEXT_CARD_MS);
        await card.turn(cardOf(number));
        if (turned > 1) value.textContent = handName(i18n, handOf(cards.slice(0, turned)));
      }
    },
    markAhead: () => node.classList.add('ahead'),
    celebrate: () => dealt.forEach((card) => card.node.classList.add('winning')),
  };
}
