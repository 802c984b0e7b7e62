import type { I18n } from '@lingui/core';
import { sum, type Picker } from './picks.ts';
import type { Title } from './titles.ts';

/** The minimum time between the starts of a player's rounds, for a spin and for any other round. */
export const SLOT_PACE_MS = 2500;
export const TABLE_PACE_MS = 5000;

/** A round that has had no step for this long is finished by its game's `abandon` rule. */
export const ABANDON_AFTER_MS = 10 * 60_000;
export const MAX_STEPS = 100;

export interface Result {
  /** The payout as a multiple of one stake. It includes the stake. */
  multiplier: number;
  /** One line, for receipts and the history. */
  describe(i18n: I18n, title: Title): string;
}

/** The figures are fractions of 1, and leave out the jackpot. */
export interface Odds {
  bet: string;
  returnToPlayer: number;
  anyReturn: number;
  aboveStake: number;
  /** Every other bet returns 94% to 99.6%. */
  isSideBet?: boolean;
}

interface CommonRules {
  paceMs: number;
  /** This percentage of each stake goes to the jackpot. */
  jackpotPercent: number;
  /** The stakes that the game takes, in minor units, if it does not take all of `STAKES`. */
  stakes?: number[];
  /** Returns a bet's cost in whole stakes, or undefined if the game has no such bet. */
  priceOf(bet: string): number | undefined;
  /** Returns one entry for each kind of bet. `bet` is a valid bet of that kind. */
  odds(): Odds[];
}

/** The part of the rules that lets a player make choices during a round. */
export interface Steps<State> {
  isOver(state: State): boolean;
  /** Returns undefined for an action that is not allowed. */
  act(state: State, action: string, pick: Picker): State | undefined;
  /** All that the page is told while the round is open. It is sent as JSON. */
  view(state: State): unknown;
  /** The action that is taken for an absent player. */
  abandon(state: State): string;
}

/** A game that each player plays from their own seeds. Its state is never stored, but replayed from the actions. */
export interface SoloRules<State = unknown> extends CommonRules {
  kind: 'solo';
  start(bet: string, pick: Picker): State;
  steps?: Steps<State>;
  settle(state: State): Result;
}

/** Names one draw of one title. Both parts are public before the draw. */
export interface DrawRef {
  gameId: string;
  index: number;
}

/** A game on a shared clock. A round is a ticket for one draw, whose numbers are the same for all players. */
export interface DrawRules extends CommonRules {
  kind: 'draw';
  everyMs: number;
  /** Bets close this long before the draw. */
  closesMs: number;
  /** One player can buy this many tickets for one draw. */
  maxTickets: number;
  /** This many of the coming draws take bets. The default is 1. */
  onSale?: number;
  /** The board lists this many results. The default is 10. */
  pastDraws?: number;
  /** Deals a ticket's numbers from its buyer's seeds. */
  issue?(pick: Picker): number[];
  draw(pick: Picker, draw: DrawRef): number[];
  settle(bet: string, dealt: number[], drawn: number[], draw: DrawRef): Result;
}

export type Rules = SoloRules | DrawRules;

/** Release 0.1.0 stored these ids, which do not start with their folder's name. */
const FOLDERS: Record<string, string> = { 'draw/bingo': 'bingo', 'draw/quick': 'lottery', 'draw/lottery': 'lottery' };

/** The folder under `studio/games` that holds these rules and their view. */
export const gameOf = (rulesId: string) => FOLDERS[rulesId] ?? rulesId.replace(/\/.*/, '');

/** Picks the entry for a title from one game's rules. */
export function variantOf<Entry>(entries: Record<string, Entry>, rulesId: string): Entry {
  const entry = entries[rulesId];
  if (entry === undefined) throw new Error(`The game has no variant named ${rulesId}`);
  return entry;
}

/** `round.stake` is the round's whole cost, which may be several stakes. */
export const payoutOf = (rules: Rules, round: { bet: string; stake: number }, { multiplier }: Result) =>
  Math.round((round.stake / (rules.priceOf(round.bet) ?? 1)) * multiplier);

export function oddsOf(bet: string, results: { chance: number; multiplier: number }[], price = 1): Odds {
  const chanceAbove = (least: number) =>
    sum(results.map(({ chance, multiplier }) => (multiplier > least ? chance : 0)));
  return {
    bet,
    returnToPlayer: sum(results.map(({ chance, multiplier }) => chance * multiplier)) / price,
    anyReturn: chanceAbove(0),
    aboveStake: chanceAbove(price),
  };
}
