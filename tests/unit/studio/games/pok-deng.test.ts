import { expect, test } from 'vitest';
import { handOf } from '#studio/games/pok-deng/hands.ts';
import { DEALER_DRAWS_UP_TO, pokDeng, STAKES_PUT_UP, stakesWon } from '#studio/games/pok-deng/rules.ts';
import { playSolo } from '#studio/shared/solo-round.ts';
import { cards } from '#tests/support/play-solo.ts';

const DECK = Array.from({ length: 52 }, (_, card) => card);
const PAIRS = DECK.flatMap((a) => DECK.slice(a + 1).map((b) => [a, b]));

/** Hands that are worth the same share a number, so that the loops below only count. */
const values = new Map();
function valueOf(numbers) {
  const hand = handOf(numbers);
  const key = hand.strength * 10 + hand.deng;
  if (!values.has(key)) values.set(key, { ...hand, number: values.size });
  return values.get(key);
}
const DEALS = PAIRS.map(([a, b]) => ({
  a,
  b,
  hand: valueOf([a, b]),
  withThird: Uint8Array.from(DECK, (card) => valueOf([a, b, card]).number),
}));

/** The chances of the dealer's final hands, from the deals that `counts`, when the player has these cards. */
function dealerChances(player, counts, draws = true) {
  const left = DECK.filter((card) => !player.includes(card));
  const chances = new Float64Array(values.size);
  const ofDeal = 2 / left.length / (left.length - 1);
  const ofThird = ofDeal / (left.length - 2);
  for (const { a, b, hand, withThird } of DEALS) {
    if (player.includes(a) || player.includes(b) || !counts(hand)) continue;
    if (!draws || hand.points > DEALER_DRAWS_UP_TO) chances[hand.number] += ofDeal;
    else for (const card of left) if (card !== a && card !== b) chances[withThird[card]] += ofThird;
  }
  return chances;
}

/** The expected stakes won, and the chances of any return and of a win. */
function measure(player, chances) {
  const [hand, totals] = [handOf(player), [0, 0, 0]];
  for (const dealer of values.values()) {
    const won = stakesWon(hand, dealer);
    [won, won > -STAKES_PUT_UP, won > 0].forEach((worth, at) => (totals[at] += chances[dealer.number] * Number(worth)));
  }
  return totals;
}

const add = (totals, more, weight = 1) => totals.map((total, index) => total + more[index] * weight);
const isPok = ({ kind }) => kind === 'pok';
const playOn = (player) =>
  measure(
    player,
    dealerChances(player, (hand) => !isPok(hand)),
  );

function withBestChoice(player) {
  const endsAtOnce = isPok(handOf(player));
  const atOnce = measure(
    player,
    dealerChances(player, (hand) => endsAtOnce || isPok(hand), false),
  );
  if (endsAtOnce) return atOnce;
  // The player has no diamond or club, and those two suits count alike.
  const thirds = DECK.slice(0, 39).filter((card) => !player.includes(card));
  const drawing = thirds.reduce(
    (sum, card) => add(sum, playOn([...player, card]), (card < 26 ? 1 : 2) / 50),
    [0, 0, 0],
  );
  const standing = playOn(player);
  return add(atOnce, drawing[0] > standing[0] ? drawing : standing);
}

test('the stated odds are those of the best choice, over every deal', () => {
  let totals = [0, 0, 0];
  for (let low = 0; low < 13; low++) {
    for (let high = low; high < 13; high++) {
      totals = add(totals, withBestChoice([low, 13 + high]), (low === high ? 6 : 12) / PAIRS.length);
      if (low < high) totals = add(totals, withBestChoice([low, high]), 4 / PAIRS.length);
    }
  }
  const [{ returnToPlayer, anyReturn, aboveStake }] = pokDeng.odds();
  expect(returnToPlayer).toBeCloseTo(1 + totals[0] / STAKES_PUT_UP, 6);
  expect(anyReturn).toBeCloseTo(totals[1], 6);
  expect(aboveStake).toBeCloseTo(totals[2], 6);
});

test.each([
  ['4s 5h', '4d 4c', 5.95],
  ['4d 4c', 'As Ah Ad', 6.9],
  ['2s 2h 2d', 'Qs Ks As', 9.75],
  ['Qs Kh As', '2d 3d 4d', 0],
  ['Qs Kh As', 'Js Qh Kd', 7.85],
  ['Js Jh Kd', '2s 3h 4d', 2],
  ['Js Jh Kd', '2s 2h 5d', 7.85],
  ['As 2h 3d', '3s 4h', 4],
  ['2s 5s Ks', '3h 4h', 5],
  ['2s 5h', '2d 6d 10d', 2],
])('%s against %s returns %d stakes of the five', (player, dealer, returned) => {
  expect(pokDeng.settle({ player: cards(player), dealer: cards(dealer) }).multiplier).toBeCloseTo(returned, 9);
});

/** Picks that deal these cards in order. */
function dealing(names) {
  const [wanted, left] = [cards(names), [...DECK]];
  return () => {
    const index = left.indexOf(wanted.shift());
    left.splice(index, 1);
    return index;
  };
}

test('a Pok on either side ends the round at once', () => {
  for (const deal of ['4s 2h 4h 3h', '2h 4s 3h 5s']) {
    expect(playSolo(pokDeng, 'deal', [], dealing(deal)).isOver).toBe(true);
    expect(playSolo(pokDeng, 'deal', ['draw'], dealing(deal))).toBeUndefined();
  }
});

test("an open round shows only the player's cards, and the dealer draws on 4 but not on 5", () => {
  const { state } = playSolo(pokDeng, 'deal', [], dealing('2s Ah 3s 3h'));
  expect(pokDeng.steps.view(state)).toEqual({ player: cards('2s 3s') });
  expect(pokDeng.steps.abandon(state)).toBe('stand');
  expect(playSolo(pokDeng, 'deal', ['draw'], dealing('2s Ah 3s 3h Kc 9d')).state).toEqual({
    player: cards('2s 3s Kc'),
    dealer: cards('Ah 3h 9d'),
    isOver: true,
  });
  expect(playSolo(pokDeng, 'deal', ['stand'], dealing('2s Ah 3s 4h')).state.dealer).toEqual(cards('Ah 4h'));
  expect(playSolo(pokDeng, 'deal', ['fold'], dealing('2s Ah 3s 4h'))).toBeUndefined();
});
