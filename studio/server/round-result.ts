import { eq } from 'drizzle-orm';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import type { RoundResult } from '../shared/protocol.ts';
import type { Session, StudioContext } from './context.ts';
import { poolTotal } from './jackpot.ts';
import { playedRound } from './played-round.ts';
import { sessions, type Round } from './schema.ts';
import { walletAdapterFor } from './wallet-adapters.ts';

const selectMeters = preparedQuery('select meters of "studio_sessions"', (db, { id }: Given<{ id: string }>) =>
  db
    .select({ totals: { rounds: sessions.rounds, net: sessions.net }, jackpot: poolTotal() })
    .from(sessions)
    .where(eq(sessions.id, id)),
);

export async function roundResult(studio: StudioContext, session: Session, round: Round): Promise<RoundResult> {
  // A round of several steps may have ended long ago, or in another launch with its own free credit.
  const knownBalance = round.endsAt ? null : round.balanceAfter;
  const balance = knownBalance ?? (await walletAdapterFor(studio, session).balance(session));
  const [meters] = await selectMeters(studio.host.db, session);
  if (!meters) throw new Error(`Round ${round.id} has no play session`);
  return { round: playedRound(studio, round), balance, ...meters };
}
