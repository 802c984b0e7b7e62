import { and, count, eq, sql } from 'drizzle-orm';
import { vendorBalance, vendorUserInfo } from '#contract/wallet-protocol.ts';
import type { SessionView, Totals } from '../shared/protocol.ts';
import type { Database, StudioContext } from './context.ts';
import { sha256 } from './fairness.ts';
import { ensurePlayer } from './players.ts';
import { rounds, sessions } from './schema.ts';

export interface Session {
  id: string;
  token: string;
  playerId: string;
  gameId: string;
  currency: string;
  startedAt: Date;
}

async function ensureSession(db: Database, id: string, playerId: string, now: Date): Promise<Date> {
  const [stored] = await db.select().from(sessions).where(eq(sessions.id, id));
  if (stored) return stored.startedAt;
  await ensurePlayer(db, playerId);
  await db.insert(sessions).values({ id, startedAt: now }).onConflictDoNothing();
  return now;
}

/** Asks the wallet whose token this is. It is asked on every request, so a token dies here when it dies there. */
export async function authenticate({ host, wallet }: StudioContext, token: string): Promise<Session> {
  const { userId: playerId, gameId, currency } = await wallet(vendorUserInfo, { token });
  const id = sha256(token);
  const startedAt = await ensureSession(host.db, id, playerId, host.now());
  return { id, token, playerId, gameId, currency, startedAt };
}

export async function sessionTotals(db: Database, session: Session): Promise<Totals> {
  const [totals] = await db
    .select({ spins: count(), net: sql`coalesce(sum(${rounds.payout} - ${rounds.stake}), 0)`.mapWith(Number) })
    .from(rounds)
    .where(and(eq(rounds.sessionId, session.id), eq(rounds.status, 'settled')));
  return totals ?? { spins: 0, net: 0 };
}

export async function sessionView({ host, wallet }: StudioContext, session: Session): Promise<SessionView> {
  const { balance } = await wallet(vendorBalance, { token: session.token });
  const elapsedMs = Math.max(0, host.now().getTime() - session.startedAt.getTime());
  return { gameId: session.gameId, balance, elapsedMs, totals: await sessionTotals(host.db, session) };
}
