import { i18n } from '@lingui/core';
import { totalOf, type dealBaccarat } from '../rules.ts';
import type { Card } from '#studio/shared/cards.ts';
import { box } from '#studio/page/dom.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { playingCard, type PlayingCard } from '#studio/page/views/playing-card.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const CARD_MS = 220;

function createHand(side: 'player' | 'banker', name: string) {
  const total = box('hand-total');
  const cards = box('hand-cards');
  const node = box('hand', box('side-name', name), cards, total);
  let dealt: PlayingCard[] = [];
  node.dataset.side = side;
  return {
    node,
    reset(): void {
      node.classList.remove('ahead');
      total.textContent = '–';
      dealt = [playingCard(), playingCard()];
      cards.replaceChildren(...dealt.map((card) => card.node));
    },
    async turn(hand: Card[], index: number): Promise<void> {
      const card = hand[index];
      if (!card) return;
      const back = dealt[index] ?? playingCard();
      cards.append(...(back.node.isConnected ? [] : [back.node]));
      await back.turn(card);
      total.textContent = String(totalOf(hand.slice(0, index + 1)));
      await animationDelay(CARD_MS);
    },
  };
}

const cardNames = (hand: Card[]) => hand.map(({ name }) => name(i18n)).join(', ');

export function createBaccaratScene(): Scene<ReturnType<typeof dealBaccarat>> {
  const [left, right] = [createHand('player', i18n._('Player')), createHand('banker', i18n._('Banker'))];
  return {
    node: box('felt baccarat', left.node, right.node),
    size: [21, 14],
    reset() {
      left.reset();
      right.reset();
    },
    async show({ player, banker }) {
      for (const index of [0, 1, 2]) {
        await left.turn(player, index);
        await right.turn(banker, index);
      }
      left.node.classList.toggle('ahead', totalOf(player) > totalOf(banker));
      right.node.classList.toggle('ahead', totalOf(banker) > totalOf(player));
      return `${i18n._('Player')}: ${cardNames(player)}. ${i18n._('Banker')}: ${cardNames(banker)}`;
    },
  };
}
