import { and, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { AccountType } from '#contract/identity/session.ts';
import { CATEGORY_OF_KIND, type EntryCategory, type EntryKind } from '#contract/play/records.ts';
import { members, type Member } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { accountClosed } from '#server/identity/member-tables.ts';
import { latestEntry } from './flows.ts';
import { ledgerEntries, ledgerTransactions, wallets } from './tables.ts';

export type Wallet = typeof wallets.$inferSelect;

interface Posting {
  key: string;
  kind: EntryKind;
  memberId: string;
  against: Exclude<typeof ledgerEntries.$inferInsert.account, 'member'>;
  /** What the member gains: negative for a debit. */
  amount: number;
  at: Date;
}

/** Gives a new member a wallet, and a welcome credit of this many whole coins. */
export async function openWallet(tx: Db, { id: memberId, createdAt: at }: Member, coins: number) {
  await tx.insert(wallets).values({ memberId });
  const amount = coins * MINOR_UNITS_PER_COIN;
  await post(tx, { key: `welcome:${memberId}`, kind: 'welcome', memberId, against: 'promotions', amount, at });
}

const selectWallet = (db: Db, { memberId }: Given<{ memberId: string }>) =>
  db.select().from(wallets).where(eq(wallets.memberId, memberId));
const readWallet = preparedQuery('select "wallets"', selectWallet);
const readAndLockWallet = preparedQuery('select "wallets" for update', (db, given: Given<{ memberId: string }>) =>
  selectWallet(db, given).for('update'),
);

export async function balanceOf(db: Db, memberId: string): Promise<number> {
  const [wallet] = await readWallet(db, { memberId });
  return wallet?.balance ?? 0;
}

/** Locks the wallet's row until the transaction ends, and returns it, if there is one. */
export async function lockWallet(tx: Db, memberId: string): Promise<Wallet | undefined> {
  const [wallet] = await readAndLockWallet(tx, { memberId });
  return wallet;
}

/** Locks in the order of the ids, so that two callers cannot deadlock. */
export async function lockWallets(tx: Db, memberIds: string[]) {
  await tx.select().from(wallets).where(inArray(wallets.memberId, memberIds)).orderBy(wallets.memberId).for('update');
}

/** The member's side of what was posted under this key. */
export async function entryByKey(db: Db, key: string) {
  const [entry] = await db
    .select({ id: ledgerEntries.id, amount: ledgerEntries.amount })
    .from(ledgerTransactions)
    .innerJoin(ledgerEntries, eq(ledgerEntries.transactionId, ledgerTransactions.id))
    .where(and(eq(ledgerTransactions.key, key), eq(ledgerEntries.account, 'member')));
  return entry;
}

/** Runs in a transaction that holds the wallet's row lock, so the member's coins and limits cannot change meanwhile. */
export const withWallet = <Result>(db: Db, memberId: string, work: (tx: Db) => Promise<Result>) =>
  db.transaction(async (tx) => {
    await lockWallet(tx, memberId);
    return work(tx);
  });

/** The running totals come from the statement's snapshot, so the wallet must have been locked before it. */
const writePosting = preparedQuery('update "wallets"', (db, given: Given<Posting & { category: EntryCategory }>) => {
  const { key, kind, memberId, against, category, at } = given;
  const amount = sql`${given.amount}::bigint`;
  const wallet = db.$with('wallet').as(
    db
      .update(wallets)
      .set({ balance: sql`${wallets.balance} + ${amount}` })
      .where(eq(wallets.memberId, memberId))
      .returning(),
  );
  const created = db
    .$with('created')
    .as(db.insert(ledgerTransactions).values({ key, kind, createdAt: at }).returning());
  const transactionId = sql`(select ${created.id} from ${created})`;
  const statement = {
    category,
    createdAt: sql`greatest(${at}::timestamptz, ${latestEntry(db, 'createdAt', memberId)})`,
    balanceAfter: sql`(select ${wallet.balance} from ${wallet})`,
    categoryTotal: sql`coalesce(${latestEntry(db, 'categoryTotal', memberId, category)}, 0) + ${amount}`,
  };
  return db
    .with(wallet, created)
    .insert(ledgerEntries)
    .values([
      { transactionId, account: 'member', memberId, amount, ...statement },
      { transactionId, account: against, amount: sql`-${amount}` },
    ]);
});

const balanceTooLow = () => new Refusal('wallet.insufficient_funds', 'The balance is too low.');

/** Moves coins, as two entries that sum to zero. Nothing else may change a balance. Call it inside a transaction. */
export async function post(tx: Db, posting: Posting) {
  if (posting.amount === 0) return;
  const wallet = await lockWallet(tx, posting.memberId);
  if (!wallet) throw balanceTooLow();
  await postToLocked(tx, wallet, posting);
}

/** The same, for a caller who has locked the wallet and has posted nothing to it since. Returns the balance afterwards. */
export async function postToLocked(tx: Db, wallet: Wallet, posting: Omit<Posting, 'memberId'>): Promise<number> {
  const { key, kind, amount, at } = posting;
  const balance = wallet.balance + amount;
  if (amount === 0) return balance;
  if (balance < 0) throw balanceTooLow();
  // A closed wallet still takes the result of a round that was open. It is emptied again below.
  if (wallet.closedAs && ![wallet.closedAs, 'win', 'rollback'].includes(kind)) throw accountClosed();
  await writePosting(tx, { ...posting, memberId: wallet.memberId, category: CATEGORY_OF_KIND[kind] });
  return takeBackCoins(tx, { ...wallet, balance }, key, at);
}

/** Empties a locked wallet if it is closed, and returns its balance. `cause` makes the key unique. */
async function takeBackCoins(tx: Db, wallet: Wallet, cause: string, at: Date) {
  const { balance, closedAs } = wallet;
  if (!closedAs) return balance;
  const against = closedAs === 'trial_end' ? 'promotions' : 'cashier';
  return postToLocked(tx, wallet, { key: `${closedAs}:${cause}`, kind: closedAs, against, amount: -balance, at });
}

/** Takes back the coins, and makes the wallets refuse new ones. */
export async function closeWallets(tx: Db, memberIds: string[], at: Date) {
  const closed = await tx
    .update(wallets)
    .set({ closedAs: sql`case when ${eq(members.type, AccountType.trial)} then 'trial_end' else 'account_close' end` })
    .from(members)
    .where(and(eq(members.id, wallets.memberId), inArray(wallets.memberId, memberIds)))
    .returning(getTableColumns(wallets));
  for (const wallet of closed) await takeBackCoins(tx, wallet, wallet.memberId, at);
}
