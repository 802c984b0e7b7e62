import type { Card } from '#studio/shared/cards.ts';
import { box } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { playingCard } from '#studio/page/views/playing-card.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const SHUFFLE_MS = 1000;

export function createOneCardScene(): Scene<Card | 'joker'> {
  const node = box('felt one-card');
  let top = playingCard();
  return {
    node,
    size: [18, 13.5],
    reset() {
      top = playingCard();
      node.replaceChildren(playingCard().node, playingCard().node, top.node);
    },
    async show(card) {
      for (const afterMs of [0, 250, 500, 750]) sound.noise({ hz: 2200, toHz: 4000, ms: 160, afterMs });
      node.classList.add('shuffling');
      await animationDelay(SHUFFLE_MS);
      node.classList.remove('shuffling');
      await top.turn(card);
      return '';
    },
  };
}
