import * as v from 'valibot';
import { and, eq } from 'drizzle-orm';
import { assertBetAllowed } from '#server/cashier/assert-allowed.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { balanceOf, lockWallet, post } from '#server/wallet/ledger.ts';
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

/** Gives the bet that a new win has settled. */
async function applyOnce(tx: Db, timeZone: string, request: ProviderRequest) {
  const { provider, transactionId, betTransactionId, kind, memberId } = request;
  const ofProvider = eq(providerTransactions.provider, provider);
  const history = await tx
    .select()
    .from(providerTransactions)
    .where(and(ofProvider, eq(providerTransactions.betTransactionId, betTransactionId)));

  const earlier = history.find((row) => row.transactionId === transactionId);
  if (earlier) {
    if (!sameContent(request, earlier)) throw conflict();
    return undefined;
  }
  const inserted = await tx.insert(providerTransactions).values(request).onConflictDoNothing().returning();
  if (inserted.length === 0) throw conflict();

  const key = providerKey(request);
  const amount = gainFrom(request, history);
  if (kind === 'bet') await assertBetAllowed(tx, memberId, request.amount, request.createdAt);
  await post(tx, { key, kind, memberId, against: 'games', amount, at: request.createdAt });
  await recordRound(tx, timeZone, request, history);

  const bet = history.find((row) => row.kind === 'bet');
  if (kind !== 'win' || !bet) return undefined;
  await recordWin(tx, bet, request);
  return bet;
}

/** Applies a bet, a win or a rollback once, however often it is sent. Returns the balance after it, and any bet that it paid. */
export function applyProviderRequest(db: Db, timeZone: string, request: ProviderRequest) {
  return db.transaction(async (tx) => {
    if (!v.is(Uuid, request.memberId) || !(await lockWallet(tx, request.memberId))) throw unknownBet();
    const paidBet = await applyOnce(tx, timeZone, request);
    return { balance: await balanceOf(tx, request.memberId), paidBet };
  });
}
