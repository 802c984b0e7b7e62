import { JACKPOT_GAME_PERCENT, JACKPOT_PERCENT } from '#studio/shared/jackpot.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { oddsOf, SLOT_PACE_MS, type SoloRules } from '#studio/shared/rules.ts';
import { symbolName } from '#studio/shared/titles.ts';
import { FEATURE, linePay, middleLine, PAY_TABLE, spinFeature, spinReels, STRIPS, type Rank } from './strips.ts';

type Bet = 'spin' | 'feature';

const priceOfSpin = (bet: string) => (bet === 'feature' ? FEATURE.price : 1);
export const spinMultiplier = (bet: string, line: Rank[]) =>
  (linePay(line)?.multiplier ?? 0) * (bet === 'feature' ? FEATURE.boost : 1);

function sharesOf(reel: number) {
  const strip = itemAt(STRIPS, reel);
  return PAY_TABLE.map((_, rank) => ({ rank, share: strip.filter((symbol) => symbol === rank).length / strip.length }));
}

function everyResult(bet: Bet) {
  return sharesOf(0).flatMap((left) =>
    sharesOf(2).flatMap((right) => {
      const middles = bet === 'feature' ? [{ rank: Math.min(left.rank, right.rank), share: 1 }] : sharesOf(1);
      return middles.map((middle) => ({
        chance: left.share * middle.share * right.share,
        multiplier: spinMultiplier(bet, [left.rank, middle.rank, right.rank]),
      }));
    }),
  );
}

const reels = (bets: Bet[]): SoloRules<{ bet: string; stops: number[] }> => ({
  kind: 'solo',
  paceMs: SLOT_PACE_MS,
  jackpotPercent: JACKPOT_PERCENT,
  priceOf: (bet) => (bets.some((offered) => offered === bet) ? priceOfSpin(bet) : undefined),
  odds: () => bets.map((bet) => oddsOf(bet, everyResult(bet), priceOfSpin(bet))),
  start: (bet, pick) => ({ bet, stops: bet === 'feature' ? spinFeature(pick) : spinReels(pick) }),
  settle({ bet, stops }) {
    const line = middleLine(stops);
    return {
      multiplier: spinMultiplier(bet, line),
      describe: (i18n, title) => line.map((rank) => symbolName(i18n, title, rank)).join(', '),
    };
  },
});

export const rules = {
  reels: reels(['spin']),
  'reels/fish': reels(['spin']),
  'reels/feature': reels(['spin', 'feature']),
  'reels/jackpot': { ...reels(['spin']), jackpotPercent: JACKPOT_GAME_PERCENT },
};
