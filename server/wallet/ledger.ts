import { and, eq, gte, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { Refusal } from '../http/refusal.ts';
import { ledgerEntries, ledgerTransactions, wallets } from './tables.ts';

export interface Posting {
  key: string;
  kind: typeof ledgerTransactions.$inferInsert.kind;
  memberId: string;
  against: Exclude<typeof ledgerEntries.$inferInsert.account, 'member'>;
  /** What the member gains: negative for a debit. */
  amount: number;
  at: Date;
}

export async function openWallet(db: Db, memberId: string) {
  await db.insert(wallets).values({ memberId });
}

const selectBalance = (db: Db, memberId: string) =>
  db.select({ balance: wallets.balance }).from(wallets).where(eq(wallets.memberId, memberId));

export async function balanceOf(db: Db, memberId: string): Promise<number> {
  const [wallet] = await selectBalance(db, memberId);
  return wallet?.balance ?? 0;
}

/** Holds the member's wallet until the transaction ends. Gives false when there is no such wallet. */
export async function lockWallet(tx: Db, memberId: string): Promise<boolean> {
  return (await selectBalance(tx, memberId).for('update')).length > 0;
}

/** The only way that money moves: two entries that sum to zero. Call it inside a transaction. */
export async function post(tx: Db, { key, kind, memberId, against, amount, at }: Posting) {
  if (amount === 0) return;
  const changed = await tx
    .update(wallets)
    .set({ balance: sql`${wallets.balance} + ${amount}` })
    .where(and(eq(wallets.memberId, memberId), gte(wallets.balance, -amount)))
    .returning({ balance: wallets.balance });
  if (changed.length === 0) throw new Refusal('wallet.insufficient_funds', 'The balance is too low.');
  const created = await tx.insert(ledgerTransactions).values({ key, kind, createdAt: at }).returning();
  await tx.insert(ledgerEntries).values(
    created.flatMap(({ id: transactionId }) => [
      { transactionId, account: 'member' as const, memberId, amount },
      { transactionId, account: against, amount: -amount },
    ]),
  );
}
