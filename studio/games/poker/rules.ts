import { cardOf, DECK_SIZE } from '#studio/shared/cards.ts';
import { drawFrom, times } from '#studio/shared/picks.ts';
import { TABLE_PACE_MS, type SoloRules } from '#studio/shared/rules.ts';
import { handOf, payingCards } from './hands.ts';

export const HAND_SIZE = 5;
export const BET = 'deal';

export interface PokerRound {
  cards: number[];
  /** Which places were held. It is set by the draw, which ends the round. */
  held?: boolean[];
}

/** The action that keeps the cards at these places, such as `hold:10010`. */
export const holdAction = (held: readonly boolean[]) => `hold:${held.map(Number).join('')}`;

export const poker: SoloRules<PokerRound> = {
  kind: 'solo',
  paceMs: TABLE_PACE_MS,
  // The jackpot's share would take the return past 100%.
  jackpotPercent: 0,
  priceOf: (bet) => (bet === BET ? 1 : undefined),
  // These are for the best hold of every deal, which is too slow to work out on a phone. A test does.
  odds: () => [{ bet: BET, returnToPlayer: 0.995439, anyReturn: 0.45457, aboveStake: 0.23998 }],

  start: (_bet, pick) => ({ cards: times(HAND_SIZE, drawFrom(DECK_SIZE, pick)) }),

  steps: {
    isOver: ({ held }) => held !== undefined,
    view: ({ cards }) => ({ cards }),
    abandon: ({ cards }) => holdAction(payingCards(cards)),
    act({ cards }, action, pick) {
      const places = /^hold:([01]{5})$/.exec(action)?.[1];
      if (!places) return undefined;
      const held = Array.from(places, (digit) => digit === '1');
      const draw = drawFrom(DECK_SIZE, pick, cards);
      return { held, cards: cards.map((card, place) => (held[place] ? card : draw())) };
    },
  },

  settle({ cards }) {
    const hand = handOf(cards);
    return {
      multiplier: hand?.pays ?? 0,
      describe(i18n) {
        const names = cards.map((card) => cardOf(card).name(i18n)).join(', ');
        return `${hand ? i18n._(hand.name) : i18n._('No paying hand')}: ${names}`;
      },
    };
  },
};

export const rules = { poker };
