import type { I18n } from '@lingui/core';
import type { Spot } from '#studio/shared/live-table.ts';
import { itemAt, times } from '#studio/shared/picks.ts';
import { pocketColour } from '../red-or-black/rules.ts';

export const INSIDE_KINDS = ['straight', 'split', 'street', 'corner', 'line'] as const;
export type InsideKind = (typeof INSIDE_KINDS)[number];

export interface RouletteSpot extends Spot {
  kind: InsideKind | 'dozen' | 'column' | 'even-money';
  /** The numbers that it covers, in rising order. */
  numbers: number[];
}

/** Every bet returns 36 coins in all, shared among the numbers that it covers. */
export const paysOf = ({ numbers }: Pick<RouletteSpot, 'numbers'>) => 36 / numbers.length;

const spot = (kind: RouletteSpot['kind'], id: string, numbers: number[], name: Spot['name']): RouletteSpot => ({
  kind,
  id,
  numbers,
  name,
  returns: (drawn) => (numbers.includes(itemAt(drawn, 0)) ? paysOf({ numbers }) : 0),
});

const INSIDE = {
  straight: { letter: 'n', name: /* i18n */ 'Number {numbers}' },
  split: { letter: 's', name: /* i18n */ 'Split {numbers}' },
  street: { letter: 't', name: /* i18n */ 'Street {numbers}' },
  corner: { letter: 'c', name: /* i18n */ 'Corner {numbers}' },
  line: { letter: 'l', name: /* i18n */ 'Six line {numbers}' },
};

/** The id is a letter for the kind, then the lowest and the highest number, such as `c17-21`. */
function inside(kind: InsideKind, numbers: number[]): RouletteSpot {
  const ends = [...new Set([Math.min(...numbers), Math.max(...numbers)])].join('-');
  const { letter, name } = INSIDE[kind];
  return spot(kind, letter + ends, numbers, (i18n: I18n) => i18n._(name, { numbers: numbers.join('/') }));
}

const run = (first: number, count: number) => times(count, (step) => first + step);
const NUMBERS = run(1, 36);
const where = (test: (number: number) => boolean) => NUMBERS.filter(test);
const endsStreet = (number: number) => number % 3 === 0;

const evenMoney = (id: string, name: string, test: (number: number) => boolean) =>
  spot('even-money', id, where(test), (i18n) => i18n._(name));

export const SPOTS: RouletteSpot[] = [
  ...run(0, 37).map((n) => inside('straight', [n])),
  ...run(1, 3).map((n) => inside('split', [0, n])),
  ...where((n) => !endsStreet(n)).map((n) => inside('split', [n, n + 1])),
  ...run(1, 33).map((n) => inside('split', [n, n + 3])),
  ...run(1, 2).map((n) => inside('street', [0, n, n + 1])),
  ...times(12, (street) => inside('street', run(3 * street + 1, 3))),
  inside('corner', run(0, 4)),
  ...where((n) => n < 33 && !endsStreet(n)).map((n) => inside('corner', [n, n + 1, n + 3, n + 4])),
  ...times(11, (street) => inside('line', run(3 * street + 1, 6))),
  ...run(1, 3).map((dozen) =>
    spot('dozen', `dozen${dozen}`, run(12 * dozen - 11, 12), (i18n) =>
      i18n._('{first} to {last}', { first: 12 * dozen - 11, last: 12 * dozen }),
    ),
  ),
  ...run(1, 3).map((column) =>
    spot(
      'column',
      `column${column}`,
      where((n) => n % 3 === column % 3),
      (i18n) => i18n._('Column {column}', { column }),
    ),
  ),
  spot('even-money', 'low', run(1, 18), (i18n) => i18n._('{first} to {last}', { first: 1, last: 18 })),
  evenMoney('even', /* i18n */ 'Even', (n) => n % 2 === 0),
  evenMoney('red', /* i18n */ 'Red', (n) => pocketColour(n) === 'red'),
  evenMoney('black', /* i18n */ 'Black', (n) => pocketColour(n) === 'black'),
  evenMoney('odd', /* i18n */ 'Odd', (n) => n % 2 === 1),
  spot('even-money', 'high', run(19, 18), (i18n) => i18n._('{first} to {last}', { first: 19, last: 36 })),
];

/** The bets of a kind that cover all of these numbers. */
export const spotsCovering = (kind: InsideKind, numbers: number[]) =>
  SPOTS.filter((each) => each.kind === kind && numbers.every((number) => each.numbers.includes(number)));
