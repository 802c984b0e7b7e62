import { describe, expect, test } from 'vitest';
import { baccarat, dealBaccarat } from '#studio/games/baccarat/rules.ts';
import { cardsOf, liveBaccarat } from '#studio/games/live-baccarat/rules.ts';
import { SPOTS, spotsCovering } from '#studio/games/live-roulette/layout.ts';
import { liveRoulette } from '#studio/games/live-roulette/rules.ts';
import { INSIDE_SPOTS, positionOf, spotAt } from '#studio/games/live-roulette/view/geometry.ts';
import { fairFloats } from '#studio/server/fairness.ts';
import { MAX_SPOTS } from '#studio/shared/live-table.ts';
import { recordPicks, replay, sum, times } from '#studio/shared/picks.ts';

const DRAW = { gameId: 'table', index: 1 };
const returned = (rules, bet, drawn) => rules.settle(bet, [], drawn, DRAW).multiplier;

describe('live roulette', () => {
  test('has every bet of a single-zero layout, and each returns exactly 36 in 37', () => {
    const counts = {};
    for (const { id, kind } of SPOTS) {
      counts[kind] = (counts[kind] ?? 0) + 1;
      const pockets = times(37, (pocket) => liveRoulette.draw(replay([{ range: 37, value: pocket }]), DRAW));
      expect(sum(pockets.map((drawn) => returned(liveRoulette, `${id}:1`, drawn))), id).toBe(36);
    }
    expect(counts).toEqual({
      straight: 37,
      split: 60,
      street: 14,
      corner: 23,
      line: 11,
      dozen: 3,
      column: 3,
      'even-money': 6,
    });
    expect(new Set(SPOTS.map(({ id }) => id)).size).toBe(157);
    for (const { returnToPlayer } of liveRoulette.odds()) expect(returnToPlayer).toBeCloseTo(36 / 37, 12);
  });

  test('pays each chip by itself, and the zero beats every outside bet', () => {
    const bet = 'n17:2,s17-20:1,t16-18:1,c13-17:1,l16-21:1,dozen2:1,column2:1,black:5,odd:1,low:1,red:7,n0:1';
    expect(liveRoulette.priceOf(bet)).toBe(23);
    expect(returned(liveRoulette, bet, [17])).toBe(72 + 18 + 12 + 9 + 6 + 3 + 3 + 10 + 2 + 2);
    expect(returned(liveRoulette, `${bet},even:1,high:1`, [0])).toBe(36);
    expect(liveRoulette.spotOf('red')).toMatchObject({
      numbers: [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36],
    });
  });

  test('every inside bet can be reached by tapping its numbers, and by pointing at its line', () => {
    for (const spot of INSIDE_SPOTS) {
      expect(spotsCovering(spot.kind, spot.numbers)).toEqual([spot]);
      const { x, y } = positionOf(spot);
      expect(spotAt(x + 0.1, y - 0.1)).toBe(spot);
    }
  });

  test('refuses chips that are malformed, off the layout or over the limits', () => {
    const onSpots = (count) => SPOTS.slice(-count).map(({ id }) => `${id}:16`);
    const refused = ['', 'red', 'red:0', 'red:-1', 'red:1.5', 'red:01', 'red:1,', 'red:1,red:1', 'n37:1', 's3-4:1'];
    for (const bet of [...refused, 'constructor:1', 'red:600,black:401', onSpots(MAX_SPOTS + 1).join()]) {
      expect(liveRoulette.priceOf(bet), bet).toBeUndefined();
    }
    expect(liveRoulette.priceOf('red:600,black:400')).toBe(1000);
    expect(liveRoulette.priceOf(onSpots(MAX_SPOTS).join())).toBe(960);
  });
});

describe('live baccarat', () => {
  test('deals the hands that the solo game deals from the same picks', () => {
    const sizes = new Set();
    for (let nonce = 0; nonce < 300; nonce++) {
      const { pick, picks } = recordPicks(fairFloats({ serverSeed: 'shoe', clientSeed: 'table', nonce }));
      const drawn = liveBaccarat.draw(pick, DRAW);
      const hands = dealBaccarat(replay(picks));
      const faces = (cards) => cards.map(({ face, suit }) => face + suit);
      for (const hand of ['player', 'banker']) expect(faces(cardsOf(drawn, hand))).toEqual(faces(hands[hand]));
      sizes.add(`${hands.player.length}${hands.banker.length}`);
    }
    expect(sizes).toEqual(new Set(['22', '23', '32', '33']));
  });

  test('states the returns that follow from counting every deal', () => {
    const stated = Object.fromEntries(liveBaccarat.odds().map((odds) => [odds.bet, odds.returnToPlayer]));
    for (const { bet, returnToPlayer } of baccarat.odds()) expect(stated[`${bet}:1`]).toBeCloseTo(returnToPlayer, 9);

    // Whatever the first card is, the picks for the same hand's second card are equally likely.
    const secondCards = times(415, (value) => {
      const picks = [0, value === 414 ? 0 : 414, Math.min(value, 413), 0, 0, 0];
      return liveBaccarat.draw(() => picks.shift(), DRAW);
    });
    const total = sum(secondCards.map((drawn) => returned(liveBaccarat, 'player-pair:1', drawn)));
    expect(stated['player-pair:1']).toBeCloseTo(total / 415, 12);
    expect(stated['banker-pair:1']).toBe(stated['player-pair:1']);
  });

  // A card's number is its points less one, for the ace to the nine of spades.
  test.each([
    ['the player has a natural', [3, 0, 4, 1], { player: 2, banker: 0, tie: 0, 'player-pair': 0, 'banker-pair': 0 }],
    ['the banker has a pair', [0, 3, 1, 16], { player: 0, banker: 1.95, 'player-pair': 0, 'banker-pair': 12 }],
    ['they tie', [3, 2, 3, 4], { player: 1, banker: 1, tie: 9, 'player-pair': 12, 'banker-pair': 0 }],
    ['a ten and a king are no pair', [9, 3, 12, 4], { banker: 1.95, 'player-pair': 0 }],
  ])('pays as stated when %s', (_, drawn, pays) => {
    for (const [spot, multiple] of Object.entries(pays))
      expect(returned(liveBaccarat, `${spot}:1`, drawn)).toBe(multiple);
  });
});
