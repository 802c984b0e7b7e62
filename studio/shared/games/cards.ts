import { itemAt } from '../picks.ts';
import { inBoth } from '../titles.ts';

export const DECK_SIZE = 52;

const FACES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS = [
  { id: 'spade', colour: 'black', en: 'of spades', th: 'โพดำ' },
  { id: 'heart', colour: 'red', en: 'of hearts', th: 'โพแดง' },
  { id: 'diamond', colour: 'red', en: 'of diamonds', th: 'ข้าวหลามตัด' },
  { id: 'club', colour: 'black', en: 'of clubs', th: 'ดอกจิก' },
] as const;

/** Cards are numbered from 0: ace to king of spades, hearts, diamonds and clubs, then the next deck. */
export function cardOf(number: number) {
  const rank = number % FACES.length;
  const suit = itemAt(SUITS, Math.floor(number / FACES.length) % SUITS.length);
  const face = itemAt(FACES, rank);
  return { rank, face, suit: suit.id, colour: suit.colour, name: inBoth((language) => `${face} ${suit[language]}`) };
}
export type Card = ReturnType<typeof cardOf>;
