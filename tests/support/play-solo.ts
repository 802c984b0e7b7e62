import { playSolo } from '#studio/shared/solo-round.ts';

/** The result of a round that needs no step. */
export const resultOf = (rules, bet, pick) => rules.settle(playSolo(rules, bet, [], pick).state);

const FACES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/** Numbers cards that are written as in `As 10h`. */
export const cards = (names) =>
  names.split(' ').map((name) => 'shdc'.indexOf(name.at(-1)) * 13 + FACES.indexOf(name.slice(0, -1)));
