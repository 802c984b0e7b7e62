import type * as v from 'valibot';
import { CURRENCY } from '#contract/core/fields.ts';
import type { vendorBet, vendorRollback, vendorWin } from '#contract/play/wallet-protocol.ts';
import { recallListing } from '#server/catalogue/listings.ts';
import { emit } from '#server/platform/events.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { balanceOf } from '#server/wallet/ledger.ts';
import { drawTicketSettled } from './events.ts';
import { redeemGameToken } from './game-tokens.ts';
import { applyProviderRequest, type ProviderRequest } from './provider-transactions.ts';

/** `provider` is the one whose signature the request carries. */
type ProviderContext = CallContext & { provider: string };

function assertCoins(currency: string) {
  if (currency !== CURRENCY) throw new Refusal('wallet.wrong_currency', `The currency is ${CURRENCY}.`);
}

async function hasDraws({ db, provider, providers, visit }: ProviderContext, gameId: string) {
  const host = providers.get(provider);
  return Boolean(await host?.drawClock?.(gameId, await recallListing(db, visit.revision, provider, gameId)));
}

async function settle(context: ProviderContext, request: Omit<ProviderRequest, 'provider' | 'createdAt'>) {
  const { db, config, now, provider } = context;
  const dated = { ...request, provider, createdAt: now() };
  const { balance, paidBet } = await applyProviderRequest(db, config.brand.timeZone, dated);
  if (paidBet?.gameId && (await hasDraws(context, paidBet.gameId))) await emit(context, drawTicketSettled, paidBet);
  return { userId: request.memberId, balance, currency: CURRENCY };
}

export async function describePlayer(context: ProviderContext, token: string) {
  const { memberId, gameId, currency, trial } = await redeemGameToken(context, context.provider, token);
  return { userId: memberId, gameId, currency, trial };
}

export async function readPlayerBalance(context: ProviderContext, token: string) {
  const { memberId, currency } = await redeemGameToken(context, context.provider, token);
  const balance = currency === CURRENCY ? await balanceOf(context.db, memberId) : 0;
  return { userId: memberId, balance, currency };
}

export async function takeBet(
  context: ProviderContext,
  { token, currency, ...bet }: v.InferOutput<typeof vendorBet.input>,
) {
  const grant = await redeemGameToken(context, context.provider, token);
  if (bet.gameId !== grant.gameId) throw new Refusal('wallet.token_invalid', 'The token is for another game.');
  if (grant.currency !== CURRENCY) throw new Refusal('wallet.wrong_currency', 'A free-play token can place no bet.');
  assertCoins(currency);
  return settle(context, { ...bet, kind: 'bet', memberId: grant.memberId, betTransactionId: bet.transactionId });
}

export function payWin(context: ProviderContext, { userId, currency, ...win }: v.InferOutput<typeof vendorWin.input>) {
  assertCoins(currency);
  return settle(context, { ...win, kind: 'win', memberId: userId });
}

export const rollBackBet = (
  context: ProviderContext,
  { userId, ...rollback }: v.InferOutput<typeof vendorRollback.input>,
) => settle(context, { ...rollback, kind: 'rollback', memberId: userId, amount: 0 });
