import { playSolo } from '#studio/shared/solo-round.ts';

/** The result of a round that needs no step. */
export const resultOf = (rules, bet, pick) => rules.settle(playSolo(rules, bet, [], pick).state);
