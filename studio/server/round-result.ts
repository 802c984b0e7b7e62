import type { RoundResult } from '../shared/protocol.ts';
import type { Session, StudioContext } from './context.ts';
import { jackpotTotal } from './jackpot.ts';
import { playedRound } from './played-round.ts';
import { sessionTotals } from './rounds.ts';
import type { Round } from './schema.ts';
import { walletAdapterFor } from './wallet-adapters.ts';

export async function roundResult(studio: StudioContext, session: Session, round: Round): Promise<RoundResult> {
  const { db } = studio.host;
  // A round of several steps may have ended long ago, or in another launch with its own free credit.
  const knownBalance = round.endsAt ? null : round.balanceAfter;
  return {
    round: playedRound(studio, round),
    balance: knownBalance ?? (await walletAdapterFor(studio, session).balance(session)),
    totals: await sessionTotals(db, session.id),
    jackpot: await jackpotTotal(db),
  };
}
