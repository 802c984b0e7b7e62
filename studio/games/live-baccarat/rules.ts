import type { I18n } from '@lingui/core';
import { cardOf, DECK_SIZE, type Card } from '#studio/shared/cards.ts';
import { liveTable, type Spot } from '#studio/shared/live-table.ts';
import { times, type Picker } from '#studio/shared/picks.ts';
import { oddsOf } from '#studio/shared/rules.ts';
import { dealBaccarat, totalOf } from '../baccarat/rules.ts';

export type Hand = 'player' | 'banker';
export type Winner = Hand | 'tie';

/** The banker's price is even money, less 5% commission. */
export const PAYS = { player: 2, banker: 1.95, tie: 9, pair: 12 };

/** The chances of a deal from a full shoe of eight decks. */
const CHANCES = { player: 0.446_246_609_343_596_8, banker: 0.458_597_422_632_763, tie: 0.095_155_968_023_640_2 };
const PAIR_CHANCE = 31 / 415;

const DECK = times(DECK_SIZE, cardOf);
const numberOf = (card: Card) => DECK.findIndex(({ rank, suit }) => rank === card.rank && suit === card.suit);

/** A draw is its four to six cards, in the order in which they leave the shoe. */
function deal(pick: Picker): number[] {
  const { player, banker } = dealBaccarat(pick);
  return times(3, (place) => [player[place], banker[place]]).flatMap((cards) =>
    cards.flatMap((card) => (card ? [numberOf(card)] : [])),
  );
}

/** Says which hand got each card. A fifth card is the player's, unless the player stood on 6 or 7. */
export function dealtCards(drawn: number[]): { hand: Hand; card: Card }[] {
  const cards = drawn.map(cardOf);
  const playerStood = totalOf(cards.filter((_, place) => place === 0 || place === 2)) > 5;
  return cards.map((card, place) => ({
    hand: place % 2 === 1 || (place === 4 && playerStood) ? 'banker' : 'player',
    card,
  }));
}

export const cardsOf = (drawn: number[], wanted: Hand) =>
  dealtCards(drawn).flatMap(({ hand, card }) => (hand === wanted ? [card] : []));

export function winnerOf(drawn: number[]): Winner {
  const lead = totalOf(cardsOf(drawn, 'player')) - totalOf(cardsOf(drawn, 'banker'));
  if (lead === 0) return 'tie';
  return lead > 0 ? 'player' : 'banker';
}

export function hasPair(drawn: number[], hand: Hand): boolean {
  const [first, second] = cardsOf(drawn, hand);
  return first?.rank === second?.rank;
}

/** A tie returns the chips on either hand. */
const side = (id: Winner, name: (i18n: I18n) => string): Spot => ({
  id,
  name,
  returns(drawn) {
    const winner = winnerOf(drawn);
    return winner === id ? PAYS[id] : Number(winner === 'tie');
  },
});

const pair = (hand: Hand, name: (i18n: I18n) => string): Spot => ({
  id: `${hand}-pair`,
  name,
  returns: (drawn) => (hasPair(drawn, hand) ? PAYS.pair : 0),
});

const handOdds = (hand: Hand) =>
  oddsOf(`${hand}:1`, [
    { chance: CHANCES[hand], multiplier: PAYS[hand] },
    { chance: CHANCES.tie, multiplier: 1 },
  ]);
const sideOdds = (spot: string, chance: number, multiplier: number) => ({
  ...oddsOf(`${spot}:1`, [{ chance, multiplier }]),
  isSideBet: true,
});

export const liveBaccarat = liveTable({
  everyMs: 35_000,
  pastDraws: 60,
  spots: [
    side('player', (i18n) => i18n._('Player')),
    side('banker', (i18n) => i18n._('Banker')),
    side('tie', (i18n) => i18n._('Tie')),
    pair('player', (i18n) => i18n._('Player pair')),
    pair('banker', (i18n) => i18n._('Banker pair')),
  ],
  draw: deal,
  describe: (i18n, drawn) =>
    i18n._('Player {player}, Banker {banker}', {
      player: totalOf(cardsOf(drawn, 'player')),
      banker: totalOf(cardsOf(drawn, 'banker')),
    }),
  odds: () => [
    handOdds('player'),
    handOdds('banker'),
    sideOdds('tie', CHANCES.tie, PAYS.tie),
    sideOdds('player-pair', PAIR_CHANCE, PAYS.pair),
    sideOdds('banker-pair', PAIR_CHANCE, PAYS.pair),
  ],
});

export const rules = { 'live-baccarat': liveBaccarat };
