import { JACKPOT_PERCENT } from '#studio/shared/jackpot.ts';
import { drawFrom, itemAt, times } from '#studio/shared/picks.ts';
import { oddsOf, TABLE_PACE_MS, type DrawRules } from '#studio/shared/rules.ts';
import { BETS_CLOSE_MS } from '#studio/shared/schedule.ts';

export const BALLS = 30;
export const CALLED = 13;
const CARD_SIDE = 3;
export const CELLS = CARD_SIDE * CARD_SIDE;
const BALLS_PER_COLUMN = BALLS / CARD_SIDE;

/** Cells are numbered down each column in turn. */
// prettier-ignore
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

export const FULL_HOUSE = LINES.length;

/** The best prize that a card reaches is paid. */
export const BINGO_PAYS = [
  { lines: FULL_HOUSE, pays: 750 },
  { lines: 4, pays: 12 },
  { lines: 3, pays: 6 },
  { lines: 2, pays: 3 },
  { lines: 1, pays: 1.5 },
];

export const completeLines = (marked: boolean[]) => LINES.filter((line) => line.every((cell) => marked[cell]));

const payFor = (lineCount: number) => BINGO_PAYS.find(({ lines }) => lineCount >= lines)?.pays ?? 0;

/** Computes n × (n − 1) × …, with `count` factors. */
const fallingFactorial = (n: number, count: number) =>
  times(count, (index) => n - index).reduce((all, factor) => all * factor, 1);

function everyPattern() {
  return times(2 ** CELLS, (pattern) => {
    const marked = times(CELLS, (cell) => Boolean(pattern & (1 << cell)));
    const hits = marked.filter(Boolean).length;
    const chance =
      (fallingFactorial(CALLED, hits) * fallingFactorial(BALLS - CALLED, CELLS - hits)) /
      fallingFactorial(BALLS, CELLS);
    return { chance, multiplier: payFor(completeLines(marked).length) };
  });
}

export const columnOf = (ball: number) => Math.floor((ball - 1) / BALLS_PER_COLUMN);

export const bingo = {
  kind: 'draw',
  paceMs: TABLE_PACE_MS,
  jackpotPercent: JACKPOT_PERCENT,
  everyMs: 30_000,
  closesMs: BETS_CLOSE_MS,
  maxTickets: 3,
  priceOf: (bet) => (bet === 'card' ? 1 : undefined),
  odds: () => [oddsOf('card', everyPattern())],
  issue(pick) {
    const columns = times(CARD_SIDE, () => drawFrom(BALLS_PER_COLUMN, pick));
    return times(CELLS, (cell) => {
      const column = Math.floor(cell / CARD_SIDE);
      return column * BALLS_PER_COLUMN + itemAt(columns, column)() + 1;
    });
  },
  draw(pick) {
    const nextBall = drawFrom(BALLS, pick);
    return times(CALLED, () => nextBall() + 1);
  },
  settle(_, card, called) {
    const lines = completeLines(card.map((number) => called.includes(number))).length;
    return {
      multiplier: payFor(lines),
      describe: (i18n) => i18n._('{lines, plural, one {# line} other {# lines}} on the card', { lines }),
    };
  },
} satisfies DrawRules;

export const rules = { 'draw/bingo': bingo };
