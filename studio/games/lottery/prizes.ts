import { PRIZE_MODES } from '#contract/catalogue/lottery-modes.ts';
import { itemAt, sum } from '#studio/shared/picks.ts';

export type PrizeMode = (typeof PRIZE_MODES)[number];

export const DIGITS = 3;

/** One way in which a ticket wins. */
export interface Prize {
  match: 'exact' | 'neighbour' | 'otherOrder' | 'lastTwo' | 'lastOne';
  pays: number;
  /** The draw's final digits, as many as the ticket has, for which it pays. */
  endings: string[];
}

/** What a ticket of one, two or three digits returns over all the numbers that it could be drawn against: 95%. */
const PRIZE_FUNDS = [9.5, 95, 950];

function orders(digits: string): string[] {
  if (digits.length <= 1) return [digits];
  const all = digits
    .split('')
    .flatMap((first, index) => orders(digits.slice(0, index) + digits.slice(index + 1)).map((rest) => first + rest));
  return [...new Set(all)];
}

function neighbours(digits: string): string[] {
  const size = 10 ** digits.length;
  return [size - 1, 1].map((step) => String((Number(digits) + step) % size).padStart(digits.length, '0'));
}

/** The endings that share exactly the last `count` digits. */
function sharingLast(count: number, digits: string): string[] {
  const heads = Array.from({ length: 10 ** (digits.length - count) }, (_, head) => String(head));
  return heads
    .map((head) => head.padStart(digits.length - count, '0') + digits.slice(-count))
    .filter((ending) => !ending.endsWith(digits.slice(-count - 1)));
}

const LESSER_PRIZES: Record<PrizeMode, (digits: string) => Prize[]> = {
  Elott: () => [],
  Lott: (digits) => [{ match: 'neighbour', pays: 10 ** (digits.length - 1), endings: neighbours(digits) }],
  SEA(digits) {
    const endings = orders(digits).filter((order) => order !== digits);
    const shared = 2.5 * 10 ** (digits.length - 1);
    return endings.length > 0 ? [{ match: 'otherOrder', pays: shared / endings.length, endings }] : [];
  },
  ZY(digits) {
    if (digits.length === 1) return [];
    if (digits.length === 2) return [{ match: 'lastOne', pays: 4, endings: sharingLast(1, digits) }];
    return [
      { match: 'lastTwo', pays: 25, endings: sharingLast(2, digits) },
      { match: 'lastOne', pays: 2.5, endings: sharingLast(1, digits) },
    ];
  },
};

/** The exact number gets what the lesser prizes leave, so every mode and every number has the same return. */
export function prizesOf(mode: PrizeMode, digits: string): Prize[] {
  const lesser = LESSER_PRIZES[mode](digits);
  const pays = itemAt(PRIZE_FUNDS, digits.length - 1) - sum(lesser.map((prize) => prize.pays * prize.endings.length));
  return [{ match: 'exact', pays, endings: [digits] }, ...lesser];
}

/** The default mode's bets are plain digits, as they were before there were modes. */
export const numberBet = (mode: PrizeMode, digits: string) => (mode === 'Elott' ? digits : `${mode}:${digits}`);

export function readNumberBet(bet: string): { mode: PrizeMode; digits: string } | undefined {
  const digits = /(?:^|:)(\d{1,3})$/.exec(bet)?.[1];
  const mode = digits && PRIZE_MODES.find((offered) => numberBet(offered, digits) === bet);
  return mode ? { mode, digits } : undefined;
}
