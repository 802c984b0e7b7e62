import type { I18n } from '@lingui/core';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { JACKPOT_PERCENT } from './jackpot.ts';
import { sum, type Picker } from './picks.ts';
import { TABLE_PACE_MS, type DrawRules } from './rules.ts';

/** The coins on each spot of a layout, by the spot's id. */
export type Chips = ReadonlyMap<string, number>;

/** The limits of one bet. */
export const MAX_COINS = 1000;
export const MAX_SPOTS = 60;

export const coinsIn = (chips: Chips) => sum([...chips.values()]);

export function addChips(placed: Iterable<readonly [spot: string, coins: number]>): Chips {
  const chips = new Map<string, number>();
  for (const [spot, coins] of placed) chips.set(spot, (chips.get(spot) ?? 0) + coins);
  return chips;
}

/** Writes chips as a bet, such as `red:10,n17:5`. */
export const writeChips = (chips: Chips) => [...chips].map(([spot, coins]) => `${spot}:${coins}`).join(',');

/** A bet that is malformed, or names a spot twice, has no chips. */
export function readChips(bet: string): Chips {
  const chips = new Map<string, number>();
  for (const part of bet.split(',')) {
    const [, spot, coins] = /^([a-z\d-]+):([1-9]\d{0,3})$/.exec(part) ?? [];
    if (!spot || chips.has(spot)) return new Map();
    chips.set(spot, Number(coins));
  }
  return chips;
}

export interface Spot {
  id: string;
  name(this: void, i18n: I18n): string;
  /** What one coin on this spot returns, with the coin itself. */
  returns(drawn: number[]): number;
}

interface Table extends Pick<DrawRules, 'everyMs' | 'pastDraws' | 'odds'> {
  spots: Spot[];
  draw(pick: Picker): number[];
  describe(this: void, i18n: I18n, drawn: number[]): string;
}

export interface TableRules extends DrawRules {
  spotOf(id: string): Spot;
  describeDraw(i18n: I18n, drawn: number[]): string;
}

/** Builds the rules of a table whose players share each result. A bet is chips on a layout, and its stake is one coin. */
export function liveTable({ spots, describe, ...table }: Table): TableRules {
  const byId = new Map(spots.map((spot) => [spot.id, spot]));
  function spotOf(id: string): Spot {
    const spot = byId.get(id);
    if (!spot) throw new RangeError(`The layout has no spot ${id}`);
    return spot;
  }
  const describeBet = (i18n: I18n, bet: string) =>
    [...readChips(bet)].map(([id, coins]) => `${spotOf(id).name(i18n)} (${coins})`).join(', ');

  return {
    ...table,
    kind: 'draw',
    paceMs: TABLE_PACE_MS,
    jackpotPercent: JACKPOT_PERCENT,
    stakes: [MINOR_UNITS_PER_COIN],
    closesMs: 5000,
    maxTickets: 5,
    spotOf,
    describeDraw: describe,
    priceOf(bet) {
      const chips = readChips(bet);
      const coins = coinsIn(chips);
      const isOffered = [...chips.keys()].every((id) => byId.has(id));
      return isOffered && coins > 0 && coins <= MAX_COINS && chips.size <= MAX_SPOTS ? coins : undefined;
    },
    settle: (bet, _, drawn) => ({
      multiplier: sum([...readChips(bet)].map(([id, coins]) => coins * spotOf(id).returns(drawn))),
      describe: (i18n) =>
        i18n._('{result}. Your chips: {chips}', { result: describe(i18n, drawn), chips: describeBet(i18n, bet) }),
    }),
  };
}
