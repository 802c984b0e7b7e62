import { and, countDistinct, eq, inArray, notExists, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { MINOR_UNITS_PER_COIN } from '#contract/fields.ts';
import type { Config } from '../config/schema.ts';
import type { Services } from '../services.ts';
import { providerTransactions as bets, ledgerEntries, ledgerTransactions } from '../wallet/tables.ts';

const rollbacks = alias(bets, 'rollbacks');

/** All that a member has played, less the bets that were rolled back. */
async function playTotals({ db, config }: Services, memberId: string) {
  const [money] = await db
    .select({ staked: sql`coalesce(-sum(${ledgerEntries.amount}), 0)`.mapWith(Number) })
    .from(ledgerEntries)
    .innerJoin(ledgerTransactions, eq(ledgerTransactions.id, ledgerEntries.transactionId))
    .where(and(eq(ledgerEntries.memberId, memberId), inArray(ledgerTransactions.kind, ['bet', 'rollback'])));
  const isOfBet = and(eq(rollbacks.provider, bets.provider), eq(rollbacks.betTransactionId, bets.transactionId));
  const stands = notExists(
    db
      .select()
      .from(rollbacks)
      .where(and(isOfBet, eq(rollbacks.kind, 'rollback'))),
  );
  const [play] = await db
    .select({
      rounds: countDistinct(sql`(${bets.provider}, ${bets.roundId})`),
      days: countDistinct(sql`(${bets.createdAt} at time zone ${config.brand.timeZone})::date`),
    })
    .from(bets)
    .where(and(eq(bets.memberId, memberId), eq(bets.kind, 'bet'), stands));
  return { stake: money?.staked ?? 0, rounds: play?.rounds ?? 0, days: play?.days ?? 0 };
}

/** What ranks 2 and up take. */
const rankTargets = ({ rankCoins, rankRounds, rankDays }: Config['wallet']) =>
  rankCoins.map((coins, index) => ({
    stake: coins * MINOR_UNITS_PER_COIN,
    rounds: rankRounds[index] ?? 0,
    days: rankDays[index] ?? 0,
  }));

const CONDITION_KINDS = ['stake', 'rounds', 'days'] as const;

/** A member rises to the next rank on meeting all of its conditions. */
export async function rankProgress(services: Services, memberId: string) {
  const totals = await playTotals(services, memberId);
  const steps = rankTargets(services.config.wallet);
  const firstUnmet = steps.findIndex((step) => CONDITION_KINDS.some((kind) => totals[kind] < step[kind]));
  const passed = firstUnmet === -1 ? steps.length : firstUnmet;
  const next = steps[passed];
  const conditions = CONDITION_KINDS.map((kind) => ({ kind, current: totals[kind], target: next?.[kind] ?? 0 })).filter(
    ({ target }) => target > 0,
  );
  return {
    rank: passed + 1,
    staked: totals.stake,
    rankFrom: steps[passed - 1]?.stake ?? 0,
    nextRankAt: next?.stake ?? null,
    labelId: next ? `VIP${passed + 2}` : null,
    completedConditions: conditions.filter(({ current, target }) => current >= target).length,
    totalExpectedConditions: conditions.length,
    conditions,
  };
}
