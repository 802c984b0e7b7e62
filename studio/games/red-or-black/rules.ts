import { times, type Picker } from '#studio/shared/picks.ts';
import { cardOf, DECK_SIZE, type Card } from '#studio/shared/cards.ts';
import { pickASide, sharesAmong, type Side } from '#studio/shared/pick-a-side.ts';

const NAMES = {
  red: /* i18n */ 'Red',
  black: /* i18n */ 'Black',
  zero: /* i18n */ 'Green',
  joker: /* i18n */ 'Joker',
};
const named = (bet: keyof typeof NAMES, pays: number): Side => ({ bet, pays, name: (i18n) => i18n._(NAMES[bet]) });

/** The pockets of a single-zero wheel, clockwise. After the zero, red and black alternate. */
// prettier-ignore
export const POCKETS = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
  5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];

/** The pick is the pocket's number. */
export const spinWheel = (pick: Picker) => pick(POCKETS.length);

export function pocketColour(pocket: number) {
  if (pocket === 0) return 'zero';
  return POCKETS.indexOf(pocket) % 2 === 1 ? 'red' : 'black';
}

const WHEEL_SIDES: Side[] = [
  named('red', 2),
  { bet: 'zero', pays: 36, name: (i18n) => i18n._('Green 0') },
  named('black', 2),
];

export const wheel = pickASide({
  sides: WHEEL_SIDES,
  deal: spinWheel,
  winner: pocketColour,
  chances: () => sharesAmong(WHEEL_SIDES, POCKETS.map(pocketColour)),
  describe: (i18n, pocket) => `${i18n._(NAMES[pocketColour(pocket)])} ${pocket}`,
});

/** The pack is one deck, followed by two jokers. */
const PACK_SIZE = DECK_SIZE + 2;
const packCard = (number: number) => (number < DECK_SIZE ? cardOf(number) : 'joker');
const cardColour = (card: Card | 'joker') => (card === 'joker' ? card : card.colour);

export const drawCard = (pick: Picker) => packCard(pick(PACK_SIZE));

const CARD_SIDES = [named('red', 2), named('joker', 26), named('black', 2)];

export const colourCards = pickASide<Card | 'joker'>({
  sides: CARD_SIDES,
  deal: drawCard,
  winner: cardColour,
  chances: () => sharesAmong(CARD_SIDES, times(PACK_SIZE, packCard).map(cardColour)),
  describe: (i18n, card) => (card === 'joker' ? i18n._(NAMES.joker) : card.name(i18n)),
});

export const rules = { 'red-or-black/wheel': wheel, 'red-or-black/cards': colourCards };
