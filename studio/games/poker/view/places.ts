import { t } from '@lingui/core/macro';
import { slideIn } from '#studio/page/card-table/card-table.ts';
import { box, element, onPress, setAvailable } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { playingCard } from '#studio/page/views/playing-card.ts';
import { cardOf } from '#studio/shared/cards.ts';
import { times } from '#studio/shared/picks.ts';
import { HAND_SIZE } from '../rules.ts';

const NEXT_CARD_MS = 110;

function createPlace(onHold: () => void) {
  const card = playingCard();
  const node = element('button', { type: 'button', className: 'poker-place' }, card.node, element('span', {}, t`Hold`));
  const isHeld = () => node.getAttribute('aria-pressed') === 'true';
  const hold = (held: boolean) => node.setAttribute('aria-pressed', String(held));
  onPress(node, () => {
    hold(!isHeld());
    sound.play('chip');
    onHold();
  });
  return { node, card, isHeld, hold, shown: undefined as number | undefined };
}

/** The five cards. Each is a button that holds it, and so are the keys 1 to 5. */
export function createPlaces(onHold: () => void) {
  const places = times(HAND_SIZE, () => createPlace(onHold));
  const node = box('poker-places', ...places.map((place) => place.node));
  document.addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    const isPlain = !(repeat || ctrlKey || metaKey || altKey);
    if (isPlain && !document.querySelector('dialog[open]')) places[Number(key) - 1]?.node.click();
  });

  return {
    node,
    held: () => places.map(({ isHeld }) => isHeld()),
    hold: (held: readonly boolean[] = []) => places.forEach(({ hold }, index) => hold(held[index] ?? false)),
    allowHolds: (allowed: boolean) => places.forEach((place) => setAvailable(place.node, allowed)),
    mark: (look: 'spare' | 'winning', marked: readonly boolean[] = []) =>
      places.forEach(({ card }, index) => card.node.classList.toggle(look, marked[index] ?? false)),

    turnDown(): void {
      for (const [index, place] of places.entries()) {
        if (place.shown !== undefined) void place.card.turn(undefined);
        place.shown = undefined;
        slideIn(place.card.node, index * 50);
      }
    },

    /** Turns up, from the left, each card that is not shown yet. */
    async turnUp(cards: readonly number[]): Promise<void> {
      const turns: Promise<void>[] = [];
      for (const [index, number] of cards.entries()) {
        const place = places[index];
        if (!place || place.shown === number) continue;
        place.shown = number;
        turns.push(place.card.turn(cardOf(number)));
        await animationDelay(NEXT_CARD_MS);
      }
      await Promise.all(turns);
    },
  };
}
