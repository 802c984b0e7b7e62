/** The paying hands of 9/6 Jacks or Better, best first. A royal flush pays 800 at every stake. */
export const HANDS = [
  { id: 'royal-flush', name: /* i18n */ 'Royal flush', pays: 800 },
  { id: 'straight-flush', name: /* i18n */ 'Straight flush', pays: 50 },
  { id: 'four', name: /* i18n */ 'Four of a kind', pays: 25 },
  { id: 'full-house', name: /* i18n */ 'Full house', pays: 9 },
  { id: 'flush', name: /* i18n */ 'Flush', pays: 6 },
  { id: 'straight', name: /* i18n */ 'Straight', pays: 4 },
  { id: 'three', name: /* i18n */ 'Three of a kind', pays: 3 },
  { id: 'two-pairs', name: /* i18n */ 'Two pairs', pays: 2 },
  { id: 'high-pair', name: /* i18n */ 'Jacks or better', pays: 1 },
] as const;
export type Hand = (typeof HANDS)[number];

const [ROYAL_FLUSH, STRAIGHT_FLUSH, FOUR, FULL_HOUSE, FLUSH, STRAIGHT, THREE, TWO_PAIRS, HIGH_PAIR] = HANDS;

// A set of ranks has one bit for each, with the ace lowest.
const TEN_TO_ACE = 0b1_1110_0000_0001;
const JACK_TO_ACE = 0b1_1100_0000_0001;
const FIVE_IN_A_ROW = 0b1_1111;

const rankOf = (card: number) => card % 13;
const lowestBit = (bits: number) => bits & -bits;

/** Returns the best hand that five cards make, if it pays. It works on bits, since a test runs it on every deal. */
export function handOf(cards: readonly number[]): Hand | undefined {
  let [once, twice, thrice, suits] = [0, 0, 0, 0];
  for (const card of cards) {
    const rank = 1 << rankOf(card);
    if (thrice & rank) return FOUR;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
    suits |= 1 << Math.floor(card / 13);
  }
  if (thrice) return twice === thrice ? THREE : FULL_HOUSE;
  if (twice !== lowestBit(twice)) return TWO_PAIRS;
  if (twice) return twice & JACK_TO_ACE ? HIGH_PAIR : undefined;

  const isStraight = once === TEN_TO_ACE || once / lowestBit(once) === FIVE_IN_A_ROW;
  if (suits !== lowestBit(suits)) return isStraight ? STRAIGHT : undefined;
  if (!isStraight) return FLUSH;
  return once === TEN_TO_ACE ? ROYAL_FLUSH : STRAIGHT_FLUSH;
}

/** Says for each card whether it is part of a hand that pays. */
export function payingCards(cards: readonly number[]): boolean[] {
  const hand = handOf(cards);
  const isPaired = cards.map((card) => cards.some((other) => other !== card && rankOf(other) === rankOf(card)));
  return isPaired.map((paired) => hand !== undefined && (paired || !isPaired.includes(true)));
}
