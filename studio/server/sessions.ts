import { millisecondsInHour } from 'date-fns/constants';
import { eq } from 'drizzle-orm';
import { FREE_CURRENCY } from '#contract/core/fields.ts';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { vendorUserInfo } from '#contract/play/wallet-protocol.ts';
import type { SessionView } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import { brandOf } from './brand.ts';
import type { Database, Session, StudioContext } from './context.ts';
import { sha256 } from './fairness.ts';
import { offersFeatureBuy } from './feature-buy.ts';
import { jackpotTotal, seedAmountOf } from './jackpot.ts';
import { endAbandoned } from './outcomes.ts';
import { playedRound } from './played-round.ts';
import { ensurePlayer } from './players.ts';
import { walletAdapterFor } from './wallet-adapters.ts';
import { findPlayingRound, listTickets, sessionTotals } from './rounds.ts';
import { sessions } from './schema.ts';
import { closeRound } from './settlement.ts';
import { findTitle } from './titles.ts';

const RENEWAL_STEP_MS = millisecondsInHour;

const selectSession = preparedQuery('select "studio_sessions"', (db, { id }: Given<{ id: string }>) =>
  db.select().from(sessions).where(eq(sessions.id, id)),
);

async function ensureSession(db: Database, id: string, playerId: string, now: Date): Promise<Date> {
  const [stored] = await selectSession(db, { id });
  if (stored) {
    const isStale = now.getTime() - stored.usedAt.getTime() >= RENEWAL_STEP_MS;
    if (isStale) await db.update(sessions).set({ usedAt: now }).where(eq(sessions.id, id));
    return stored.startedAt;
  }
  await ensurePlayer(db, playerId);
  await db.insert(sessions).values({ id, startedAt: now, usedAt: now }).onConflictDoNothing();
  return now;
}

/** Asks the wallet whose token this is. It asks on every request, so a token that the wallet has ended stops working at once. */
export async function authenticate({ host, wallet }: StudioContext, token: string): Promise<Session> {
  const { userId: playerId, gameId, currency, trial } = await wallet(vendorUserInfo, { token });
  const id = sha256(token);
  const startedAt = await ensureSession(host.db, id, playerId, host.now());
  const paidMode = trial ? 'trial' : 'coins';
  const mode = currency === FREE_CURRENCY ? 'free' : paidMode;
  return { id, token, playerId, gameId, title: await findTitle(host, gameId), currency, mode, startedAt };
}

/** If the title has been given another game, the page could not show the round, so it is finished for the player. */
async function roundToResume(studio: StudioContext, session: Session) {
  const round = await findPlayingRound(studio.host.db, session);
  if (!round) return null;
  if (round.rulesId === session.title.rulesId) return playedRound(studio, round);
  await closeRound(studio, await endAbandoned(studio, round));
  return null;
}

export async function sessionView(studio: StudioContext, session: Session): Promise<SessionView> {
  const { host } = studio;
  const { gameId, title, mode } = session;
  const rules = rulesOf(title);
  const openRound = await roundToResume(studio, session);
  const tickets =
    rules.kind === 'draw' ? await listTickets(host.db, session, rules.maxTickets * (rules.onSale ?? 1)) : [];
  return {
    gameId,
    title,
    brand: await brandOf(host),
    mode,
    openRound,
    elapsedMs: Math.max(0, host.now().getTime() - session.startedAt.getTime()),
    tickets: tickets.map((ticket) => playedRound(studio, ticket)),
    balance: await walletAdapterFor(studio, session).balance(session),
    totals: await sessionTotals(host.db, session.id),
    offersFeatureBuy: await offersFeatureBuy(host),
    jackpotSeedAmount: seedAmountOf(host),
    jackpot: await jackpotTotal(host.db),
  };
}
