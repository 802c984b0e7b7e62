import type { I18n } from '@lingui/core';
import { itemAt } from './picks.ts';

export const DECK_SIZE = 52;

const FACES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS = [
  { id: 'spade', colour: 'black', name: /* i18n */ '{face} of spades' },
  { id: 'heart', colour: 'red', name: /* i18n */ '{face} of hearts' },
  { id: 'diamond', colour: 'red', name: /* i18n */ '{face} of diamonds' },
  { id: 'club', colour: 'black', name: /* i18n */ '{face} of clubs' },
] as const;

/** Cards are numbered from 0: ace to king of spades, hearts, diamonds and clubs, then the next deck. */
export function cardOf(number: number) {
  const rank = number % FACES.length;
  const suit = itemAt(SUITS, Math.floor(number / FACES.length) % SUITS.length);
  const face = itemAt(FACES, rank);
  return { rank, face, suit: suit.id, colour: suit.colour, name: (i18n: I18n) => i18n._(suit.name, { face }) };
}
export type Card = ReturnType<typeof cardOf>;

/** What a card counts in baccarat and Pok Deng. */
export const pointsOf = ({ rank }: Card) => (rank < 9 ? rank + 1 : 0);
