import { describe, expect, test } from 'vitest';
import { handOf, HANDS } from '#studio/games/poker/hands.ts';
import { poker } from '#studio/games/poker/rules.ts';
import { playSolo } from '#studio/shared/solo-round.ts';
import { cards } from '#tests/support/play-solo.ts';

const choose = (n, k) => (k === 0 ? 1 : Math.round((choose(n - 1, k - 1) * n) / k));
const CHOOSE = Array.from({ length: 6 }, (_, k) => Int32Array.from({ length: 53 }, (__, n) => choose(n, k)));

/** Visits each set of `size` cards in rising order. The visits' numbers are those that `numberOf` gives. */
function eachSet(size, visit) {
  const set = Array.from({ length: size }, () => 0);
  let number = 0;
  (function fill(place, below) {
    if (place < 0) return visit(set, number++);
    for (set[place] = place; set[place] < below; set[place]++) fill(place - 1, set[place]);
  })(size - 1, 52);
}

/** Numbers the subset that the bits of `places` choose, among the sets of its size. */
function numberOf(set, places) {
  let [number, size] = [0, 0];
  for (let place = 0; place < set.length; place++) if (places & (1 << place)) number += CHOOSE[++size][set[place]];
  return number;
}

/** For each set of up to five cards, by its size and number: the sum of `worth` over all hands that contain it. */
function totalsBySet(pays, worth) {
  const totals = [0, 1, 2, 3, 4, 5].map((size) => new Float64Array(CHOOSE[size][52]));
  pays.forEach((multiple, number) => (totals[5][number] = worth(multiple)));
  for (let size = 5; size > 0; size--) {
    eachSet(size, (set, number) => {
      if (totals[size][number] === 0) return;
      // A hand reaches the smaller set once through each of its other cards.
      const share = totals[size][number] / (6 - size);
      for (let out = 0; out < size; out++) totals[size - 1][numberOf(set, ~(1 << out))] += share;
    });
  }
  return totals;
}

const SIZES = Array.from({ length: 32 }, (_, places) => places.toString(2).replaceAll('0', '').length);

/** The average worth of each of a deal's 32 holds. Inclusion and exclusion leave out the hands with a discarded card. */
function worthOfHolds(totals, numbers) {
  const sums = numbers.map((number, held) => totals[SIZES[held]][number]);
  for (let bit = 1; bit < 32; bit *= 2)
    for (let held = 0; held < 32; held++) if (!(held & bit)) sums[held] -= sums[held | bit];
  return sums.map((total, held) => total / CHOOSE[5 - SIZES[held]][47]);
}

/** How many deals differ from this one only by their suits' names, or 0 if another of them stands for them all. */
function dealsLike(deal) {
  const suits = [0, 0, 0, 0];
  for (const card of deal) suits[Math.floor(card / 13)] |= 1 << (card % 13);
  let [count, equal] = [24, 1];
  for (let suit = 1; suit < 4; suit++) {
    if (suits[suit] > suits[suit - 1]) return 0;
    equal = suits[suit] === suits[suit - 1] ? equal + 1 : 1;
    count /= equal;
  }
  return count;
}

describe('over all 2,598,960 deals', () => {
  const pays = new Uint16Array(CHOOSE[5][52]);
  eachSet(5, (deal, number) => (pays[number] = handOf(deal)?.pays ?? 0));

  test('each hand has its known count', () => {
    const counts = {};
    for (const multiple of pays) counts[multiple] = (counts[multiple] ?? 0) + 1;
    expect([...HANDS.map((hand) => counts[hand.pays]), counts[0]]).toEqual([
      4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 337_920, 2_062_860,
    ]);
  });

  test('the best holds return the known 99.5439%, and the stated odds', () => {
    const measures = [(pay) => pay, (pay) => Number(pay > 0), (pay) => Number(pay > 1)];
    const totals = measures.map((worth) => totalsBySet(pays, worth));
    const averages = [0, 0, 0];
    eachSet(5, (deal) => {
      const share = dealsLike(deal) / pays.length;
      if (share === 0) return;
      const numbers = SIZES.map((_, held) => numberOf(deal, held));
      const worths = totals.map((bySet) => worthOfHolds(bySet, numbers));
      const best = worths[0].indexOf(Math.max(...worths[0]));
      worths.forEach((worth, measure) => (averages[measure] += share * worth[best]));
    });
    const [{ returnToPlayer, anyReturn, aboveStake }] = poker.odds();
    expect(averages[0]).toBeCloseTo(0.99543904, 8);
    expect(returnToPlayer).toBeCloseTo(averages[0], 6);
    expect(anyReturn).toBeCloseTo(averages[1], 5);
    expect(aboveStake).toBeCloseTo(averages[2], 5);
  });
});

test.each([
  ['As 10s Js Qs Ks', 'royal-flush'],
  ['Ah 2h 3h 4h 5h', 'straight-flush'],
  ['Ah 10s Jd Qc Kh', 'straight'],
  ['Qh Ks Ad 2c 3h', undefined],
  ['Jh Js 2d 5c 9h', 'high-pair'],
  ['10h 10s Ad Kc 2h', undefined],
])('%s is %s', (hand, id) => expect(handOf(cards(hand))?.id).toBe(id));

describe('a round', () => {
  const firstLeft = () => 0;

  test('keeps the held cards in their places, and never draws a discarded one again', () => {
    const { state, isOver } = playSolo(poker, 'deal', ['hold:10010'], firstLeft);
    expect([state.cards, isOver]).toEqual([cards('As 6s 7s 4s 8s'), true]);
    expect(poker.settle(state).multiplier).toBe(6);
  });

  test('has one draw, and refuses any other action', () => {
    for (const actions of [['hold:1'], ['hold:00002'], ['stand'], ['hold:00000', 'hold:00000']])
      expect(playSolo(poker, 'deal', actions, firstLeft)).toBeUndefined();
  });

  test.each([
    ['Jh 2d Js 5c 9h', 'hold:10100'],
    ['2h 3h 4h 5h 9h', 'hold:11111'],
    ['2h 2d Js 5c 9h', 'hold:00000'],
  ])('that is abandoned with %s ends with %s', (hand, action) => {
    expect(poker.steps.abandon({ cards: cards(hand) })).toBe(action);
  });
});
