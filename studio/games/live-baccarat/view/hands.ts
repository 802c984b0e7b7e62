import { i18n } from '@lingui/core';
import { box, setText } from '#studio/page/dom.ts';
import { fitToBox } from '#studio/page/views/fit.ts';
import { playingCard } from '#studio/page/views/playing-card.ts';
import type { Card } from '#studio/shared/cards.ts';
import { itemAt, times } from '#studio/shared/picks.ts';
import type { DrawView } from '#studio/shared/protocol.ts';
import { totalOf } from '../../baccarat/rules.ts';
import { cardsOf, dealtCards, winnerOf, type Hand } from '../rules.ts';

/** When each card leaves the shoe, and when it is turned over, after the draw. */
const DEALT_MS = [200, 500, 800, 1100, 3900, 5200];
const TURNED_MS = [1700, 2700, 2100, 3100, 4600, 5900];
export const DEAL_MS = 6500;

const handName = (hand: Hand) => (hand === 'player' ? i18n._('Player') : i18n._('Banker'));

function createHand(hand: Hand) {
  const slots = times(3, () => box('live-baccarat-slot'));
  const total = box('live-baccarat-total');
  const node = box(
    'live-baccarat-hand',
    box('live-baccarat-name', handName(hand), total),
    box('live-baccarat-cards', ...slots),
  );
  node.dataset.spot = hand;
  let held: { view: ReturnType<typeof playingCard>; isTurned: boolean }[] = [];

  return {
    node,
    clear(): void {
      held = [];
      for (const slot of slots) slot.replaceChildren();
    },
    show(cards: { card: Card; isTurned: boolean }[], isWinner: boolean): void {
      for (const [place, { card, isTurned }] of cards.entries()) {
        const shown = (held[place] ??= { view: playingCard(isTurned ? card : undefined), isTurned });
        if (!shown.view.node.parentNode) itemAt(slots, place).append(shown.view.node);
        if (isTurned && !shown.isTurned) void shown.view.turn(card);
        shown.isTurned = isTurned;
      }
      const seen = cards.filter(({ isTurned }) => isTurned).map(({ card }) => card);
      setText(total, seen.length > 0 ? String(totalOf(seen)) : '–');
      node.classList.toggle('ahead', isWinner);
    },
  };
}

const describe = (numbers: number[]) =>
  (['player', 'banker'] as const)
    .map(
      (hand) =>
        `${handName(hand)}: ${cardsOf(numbers, hand)
          .map(({ name }) => name(i18n))
          .join(', ')}`,
    )
    .join('. ');

/** The dealer's end of the table: the shoe and the two hands. */
export function createHands() {
  const hands = { player: createHand('player'), banker: createHand('banker') };
  const cloth = box('live-baccarat-hands', hands.player.node, box('brand-logo'), hands.banker.node);
  const node = box('live-baccarat-deal', cloth);
  fitToBox(cloth, [31, 13]);
  let shownIndex: number | undefined;

  return {
    node,
    describe,
    show(draw: DrawView | undefined, elapsedMs: number): void {
      const isNew = draw?.index !== shownIndex;
      shownIndex = draw?.index;
      const dealt = dealtCards(draw?.numbers ?? [])
        .map((each, place) => ({ ...each, isTurned: elapsedMs >= itemAt(TURNED_MS, place) }))
        .filter((_, place) => elapsedMs >= itemAt(DEALT_MS, place));
      const winner = draw && elapsedMs >= DEAL_MS ? winnerOf(draw.numbers) : undefined;
      for (const hand of ['player', 'banker'] as const) {
        if (isNew) hands[hand].clear();
        hands[hand].show(
          dealt.filter((each) => each.hand === hand),
          winner === hand || winner === 'tie',
        );
      }
    },
  };
}
