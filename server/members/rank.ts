import { and, eq, inArray, sql } from 'drizzle-orm';
import { MINOR_UNITS_PER_COIN } from '#contract/fields.ts';
import type { Services } from '../services.ts';
import { ledgerEntries, ledgerTransactions } from '../wallet/tables.ts';

/** A rank follows from all that a member has staked, less the bets that were rolled back. */
export async function rankProgress({ db, config }: Services, memberId: string) {
  const [total] = await db
    .select({ staked: sql`coalesce(-sum(${ledgerEntries.amount}), 0)`.mapWith(Number) })
    .from(ledgerEntries)
    .innerJoin(ledgerTransactions, eq(ledgerTransactions.id, ledgerEntries.transactionId))
    .where(and(eq(ledgerEntries.memberId, memberId), inArray(ledgerTransactions.kind, ['bet', 'rollback'])));
  const staked = total?.staked ?? 0;
  const steps = config.wallet.rankCoins.map((coins) => coins * MINOR_UNITS_PER_COIN);
  const passed = steps.filter((step) => step <= staked);
  return { rank: passed.length + 1, staked, rankFrom: passed.at(-1) ?? 0, nextRankAt: steps[passed.length] ?? null };
}
