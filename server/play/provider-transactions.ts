import * as v from 'valibot';
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { assertBetAllowed } from '#server/cashier/assert-allowed.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { lockWallet, postToLocked, type Wallet } from '#server/wallet/ledger.ts';
import { recordRound } from './record-round.ts';
import { recordWin } from './record-win.ts';
import { providerTransactions } from './tables.ts';

type Recorded = typeof providerTransactions.$inferSelect;
export type ProviderRequest = typeof providerTransactions.$inferInsert;

const Uuid = v.pipe(v.string(), v.uuid());
const unknownBet = () => new Refusal('wallet.bet_unknown', 'This user has no such bet.');
const conflict = () => new Refusal('wallet.transaction_conflict', 'That transaction id was used for something else.');

type TransactionName = Pick<Recorded, 'provider' | 'transactionId'>;

/** The key of a provider's transaction in the ledger. */
export const providerKey = ({ provider, transactionId }: TransactionName) => `provider:${provider}:${transactionId}`;

export function readProviderKey(key: string): TransactionName | undefined {
  const [, provider, transactionId] = /^provider:([^:]+):(.+)$/s.exec(key) ?? [];
  return provider && transactionId ? { provider, transactionId } : undefined;
}

const sameContent = (request: ProviderRequest, recorded: Recorded) =>
  (request.isJackpot ?? false) === recorded.isJackpot &&
  (['kind', 'memberId', 'betTransactionId', 'roundId', 'gameId', 'amount'] as const).every(
    (field) => (request[field] ?? null) === recorded[field],
  );

/** What the member gains by this request, given what has already happened to its bet. */
function gainFrom({ kind, amount, memberId }: ProviderRequest, history: Recorded[]): number {
  const find = (wanted: Recorded['kind']) => history.find((row) => row.kind === wanted && row.memberId === memberId);
  const bet = find('bet');
  if (!bet && history.some((row) => row.kind === 'bet')) throw unknownBet();
  if (kind === 'rollback') {
    if (find('win')) throw new Refusal('wallet.bet_paid', 'That bet has been paid, and cannot be rolled back.');
    // For an unknown bet this moves nothing. It is recorded, so that the bet is refused if it arrives later.
    return bet && !find('rollback') ? bet.amount : 0;
  }
  if (find('rollback')) {
    throw new Refusal('wallet.bet_rolled_back', 'That bet was rolled back.');
  }
  if (kind === 'bet') return -amount;
  if (!bet) throw unknownBet();
  return amount;
}

/**
 * Stores a request unless its id is taken. Gives a row for each earlier request of the same bet, or a single one
 * without any.
 */
const storeRequest = preparedQuery('insert "provider_transactions"', (db, given: Given<ProviderRequest>) => {
  const { provider, transactionId, kind, memberId, betTransactionId, roundId, gameId, amount, isJackpot, createdAt } =
    given;
  const stored = db.$with('stored').as(
    db
      .insert(providerTransactions)
      .values({
        provider,
        transactionId,
        kind,
        memberId,
        betTransactionId,
        roundId,
        gameId,
        amount,
        isJackpot,
        createdAt,
      })
      .onConflictDoNothing()
      .returning({ transactionId: providerTransactions.transactionId }),
  );
  return db
    .with(stored)
    .select({ isNew: sql<boolean>`outcome.is_new`, earlier: getTableColumns(providerTransactions) })
    .from(sql`(select exists (select from ${stored}) as is_new) outcome`)
    .leftJoin(
      providerTransactions,
      and(eq(providerTransactions.provider, provider), eq(providerTransactions.betTransactionId, betTransactionId)),
    );
});

async function applyOnce(tx: Db, timeZone: string, wallet: Wallet, request: ProviderRequest) {
  const { transactionId, kind, memberId, createdAt: at } = request;
  const rows = await storeRequest(tx, { ...request, isJackpot: request.isJackpot ?? false });
  const history = rows.flatMap(({ earlier }) => earlier ?? []);
  if (!rows[0]?.isNew) {
    const earlier = history.find((row) => row.transactionId === transactionId);
    if (!earlier || !sameContent(request, earlier)) throw conflict();
    return { balance: wallet.balance, paidBet: undefined };
  }

  const amount = gainFrom(request, history);
  if (kind === 'bet') await assertBetAllowed(tx, memberId, request.amount, at);
  const balance = await postToLocked(tx, wallet, { key: providerKey(request), kind, against: 'games', amount, at });
  await recordRound(tx, timeZone, request, history);

  const paidBet = kind === 'win' ? history.find((row) => row.kind === 'bet') : undefined;
  if (paidBet) await recordWin(tx, paidBet, request);
  return { balance, paidBet };
}

/** Applies a bet, a win or a rollback once, however often it is sent. Returns the balance after it, and any bet that it paid. */
export function applyProviderRequest(db: Db, timeZone: string, request: ProviderRequest) {
  return db.transaction(async (tx) => {
    const wallet = v.is(Uuid, request.memberId) && (await lockWallet(tx, request.memberId));
    if (!wallet) throw unknownBet();
    return applyOnce(tx, timeZone, wallet, request);
  });
}
