import { PRIZE_MODES } from '#contract/catalogue/lottery-modes.ts';
import { JACKPOT_PERCENT } from '#studio/shared/jackpot.ts';
import { times } from '#studio/shared/picks.ts';
import { oddsOf, TABLE_PACE_MS, type DrawRules } from '#studio/shared/rules.ts';
import { BETS_CLOSE_MS } from '#studio/shared/schedule.ts';
import { DIGITS, numberBet, prizesOf, readNumberBet } from './prizes.ts';

/** The entertainment play type's bets on the last digit. Each wins on five of the ten. */
export const QUICK_BETS = [
  { bet: 'low', digits: '01234', name: /* i18n */ 'Low 0–4' },
  { bet: 'high', digits: '56789', name: /* i18n */ 'High 5–9' },
  { bet: 'odd', digits: '13579', name: /* i18n */ 'Odd' },
  { bet: 'even', digits: '02468', name: /* i18n */ 'Even' },
];
export const QUICK_PAYS = 1.9;

export const quickBetOf = (bet: string) => QUICK_BETS.find((quick) => quick.bet === bet);

/** A number of each length whose digits all differ. */
export const SAMPLE_NUMBERS = ['7', '47', '147'];

/** The prizes of any bet. There are none for a bet that the game does not offer. */
function prizesFor(bet: string): { pays: number; endings: string[] }[] {
  const [quick, ticket] = [quickBetOf(bet), readNumberBet(bet)];
  if (quick) return [{ pays: QUICK_PAYS, endings: quick.digits.split('') }];
  return ticket ? prizesOf(ticket.mode, ticket.digits) : [];
}

export const multiplierOf = (bet: string, drawn: number[]) =>
  prizesFor(bet).find(({ endings }) => endings.some((ending) => drawn.join('').endsWith(ending)))?.pays ?? 0;

const oddsFor = (bet: string) =>
  oddsOf(
    bet,
    prizesFor(bet).flatMap(({ pays, endings }) =>
      endings.map((ending) => ({ chance: 1 / 10 ** ending.length, multiplier: pays })),
    ),
  );

const lottery = (everyMs: number): DrawRules => ({
  kind: 'draw',
  paceMs: TABLE_PACE_MS,
  jackpotPercent: JACKPOT_PERCENT,
  everyMs,
  closesMs: BETS_CLOSE_MS,
  maxTickets: 6,
  priceOf: (bet) => (prizesFor(bet).length > 0 ? 1 : undefined),
  odds: () =>
    [
      ...PRIZE_MODES.flatMap((mode) => SAMPLE_NUMBERS.map((digits) => numberBet(mode, digits))),
      ...QUICK_BETS.map(({ bet }) => bet),
    ].map(oddsFor),
  draw: (pick) => times(DIGITS, () => pick(10)),
  settle: (bet, _, drawn) => ({
    multiplier: multiplierOf(bet, drawn),
    describe(i18n) {
      const [number, quick] = [drawn.join(''), quickBetOf(bet)];
      if (quick) return i18n._('Drawn {number}, your bet {bet}', { number, bet: i18n._(quick.name) });
      return i18n._('Drawn {number}, your number {bet}', { number, bet: bet.replace(/(.+):(.+)/, '$2 ($1)') });
    },
  }),
});

export const rules = { 'draw/quick': lottery(60_000), 'draw/lottery': lottery(180_000) };
