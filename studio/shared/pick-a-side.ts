import type { I18n } from '@lingui/core';
import { JACKPOT_PERCENT } from './jackpot.ts';
import type { Picker } from './picks.ts';
import { oddsOf, TABLE_PACE_MS, type SoloRules } from './rules.ts';
import type { Title } from './titles.ts';

export interface Side {
  bet: string;
  pays: number;
  name(i18n: I18n, title: Title): string;
  isSideBet?: boolean;
}

export interface SideRules<Outcome = unknown> extends SoloRules<{ bet: string; outcome: Outcome; winner: string }> {
  sides: Side[];
}

interface SideGame<Outcome> {
  sides: Side[];
  deal(pick: Picker): Outcome;
  /** The bet of the one side that wins. */
  winner(outcome: Outcome): string;
  /** The exact chance that each side wins, in the order of `sides`. */
  chances(): number[];
  /** When this side wins, bets on the others are returned. */
  returnsOthers?: string;
  describe(i18n: I18n, outcome: Outcome, title: Title): string;
}

/** Builds the rules of a game in which exactly one side wins. */
export function pickASide<Outcome>(game: SideGame<Outcome>): SideRules<Outcome> {
  const { sides } = game;
  const sideOf = (bet: string) => sides.find((offered) => offered.bet === bet);
  const multiplier = (bet: string, winner: string) =>
    bet === winner ? (sideOf(bet)?.pays ?? 0) : Number(winner === game.returnsOthers);

  return {
    kind: 'solo',
    paceMs: TABLE_PACE_MS,
    jackpotPercent: JACKPOT_PERCENT,
    sides,
    priceOf: (bet) => sideOf(bet) && 1,
    odds() {
      const chances = game.chances();
      const resultsFor = (bet: string) =>
        sides.map((winner, index) => ({ chance: chances[index] ?? 0, multiplier: multiplier(bet, winner.bet) }));
      return sides.map(({ bet, isSideBet }) => ({ ...oddsOf(bet, resultsFor(bet)), ...(isSideBet && { isSideBet }) }));
    },
    start(bet, pick) {
      const outcome = game.deal(pick);
      return { bet, outcome, winner: game.winner(outcome) };
    },
    settle: ({ bet, outcome, winner }) => ({
      multiplier: multiplier(bet, winner),
      describe: (i18n, title) => game.describe(i18n, outcome, title),
    }),
  };
}

/** Computes each side's share of a list of equally likely winners. */
export const sharesAmong = (sides: Side[], winners: string[]) =>
  sides.map(({ bet }) => winners.filter((winner) => winner === bet).length / winners.length);
