import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import type { Counts } from '#contract/staff/reports.ts';
import { DAY_MS } from '#server/platform/time.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { Metric } from '#server/reports/metrics.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };

const GAMES = catalogue.games.filter((_, index) => index % 9 === 0).slice(0, 12);
/** From Thursday, the day of the week on which 1970 began. */
const WEEK = [0.95, 1.1, 1.3, 1.2, 0.85, 0.85, 0.9];

const coins = (count: number) => Math.round(count * MINOR_UNITS_PER_COIN);
const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);

/** The figures of one day at a small site. They depend only on the date, so a restart does not change the past. */
export function madeUpDay(day: string) {
  const traffic = WEEK[(Date.parse(day) / DAY_MS) % WEEK.length] ?? 1;
  let draws = 0;
  const between = (least: number, most: number) =>
    least + ((most - least) * parseInt(sha256(`${day}:${draws++}`).slice(0, 4), 16)) / 0x10000;
  const about = (usual: number) => Math.floor(usual * traffic * between(0.8, 1.2) + between(0, 1));
  const byDevice = (usual: number) => ({
    H5: about(usual * 0.5),
    PWA: about(usual * 0.27),
    WEBCLIP: about(usual * 0.14),
    APP: about(usual * 0.09),
  });

  const games = GAMES.map(({ gameId }, rank) => {
    const bets = about(2400 / (rank + 2));
    const stake = coins(bets * Math.round(between(14, 22)));
    return { provider: SANDBOX_PROVIDER, gameId, day, bets, stake, won: Math.round(stake * between(0.86, 1.07)) };
  });
  const signUps = byDevice(14);
  const cohort = { 1: about(14), 7: about(13), 30: about(11) };
  const cameBack = (size: number, share: number) => Math.round(size * share * between(0.75, 1.25));
  const [joined, approved] = [about(6), about(2)];
  const promotionCoins = { 'demo-sign-in': coins(joined * 200), 'demo-photo': coins(approved * 1000) };

  const figures: Partial<Record<Metric, Counts>> = {
    active: byDevice(70),
    signUps,
    installs: { PWA: signUps.PWA + about(1), WEBCLIP: signUps.WEBCLIP + about(1), APP: signUps.APP },
    launches: byDevice(190),
    cohort,
    retained: { 1: cameBack(cohort[1], 0.48), 7: cameBack(cohort[7], 0.27), 30: cameBack(cohort[30], 0.13) },
    coinsIn: {
      win: sum(games.map(({ won }) => won)),
      welcome: coins(sum(Object.values(signUps)) * 5000),
      deposit: coins(about(16) * 500),
      sign_in: coins(about(40) * 50),
      mission: coins(about(7) * 200),
      promotion: sum(Object.values(promotionCoins)),
    },
    coinsOut: { bet: sum(games.map(({ stake }) => stake)), withdrawal: coins(about(6) * 500) },
    'promotion.joined': { 'demo-sign-in': joined },
    'promotion.pending': { 'demo-photo': approved + about(1) },
    'promotion.approved': { 'demo-photo': approved },
    'promotion.rejected': { 'demo-photo': about(0.6) },
    'promotion.coins': promotionCoins,
    saferPlayChanges: { limitLowered: about(2), limitRaised: about(0.4), reminder: about(1), timeOut: about(0.6) },
    saferPlayInForce: {
      limit: Math.round(between(23, 26)),
      reminder: Math.round(between(14, 17)),
      timeOut: Math.round(between(3, 5)),
      exclusion: 1,
    },
  };
  return {
    games,
    figures: Object.entries(figures).flatMap(([metric, counts]) =>
      Object.entries(counts).map(([key, value]) => ({ metric, day, key, value })),
    ),
  };
}
