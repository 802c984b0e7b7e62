import { randomUUID } from 'node:crypto';
import { ROUND_INTERVAL_MS, type SpinRequest, type SpinResult } from '../shared/protocol.ts';
import type { StudioContext } from './context.ts';
import { updatePlayer, withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { findOpenRound, findRoundByKey, playedRound } from './rounds.ts';
import { rounds, type Player, type Round } from './schema.ts';
import { sessionTotals, type Session } from './sessions.ts';
import { closeRound, placeBet } from './settlement.ts';

function keepPace({ lastRoundAt }: Player, now: Date): void {
  if (!lastRoundAt) return;
  const elapsed = now.getTime() - lastRoundAt.getTime();
  // The absolute value keeps a clock that was set back from locking the player out.
  if (Math.abs(elapsed) < ROUND_INTERVAL_MS) {
    throw new Refusal('studio.too_soon', { retryAfterMs: ROUND_INTERVAL_MS - elapsed });
  }
}

/** The round with this key; else the player's open round, which must be closed first; else a new round. */
function claimRound({ host }: StudioContext, session: Session, { key, stake }: SpinRequest): Promise<Round> {
  return withPlayer(host.db, session.playerId, async (tx, player) => {
    const repeated = await findRoundByKey(tx, player.id, key);
    if (repeated) return repeated;

    const now = host.now();
    keepPace(player, now);
    const unfinished = await findOpenRound(tx, player.id);
    if (unfinished) return unfinished;

    const [opened] = await tx
      .insert(rounds)
      .values({
        id: randomUUID(),
        playerId: player.id,
        sessionId: session.id,
        idempotencyKey: key,
        gameId: session.gameId,
        currency: session.currency,
        stake,
        serverSeed: player.serverSeed,
        clientSeed: player.clientSeed,
        nonce: player.nonce,
        status: 'betting',
        startedAt: now,
      })
      .returning();
    if (!opened) throw new Error('The round was not stored');
    await updatePlayer(tx, player.id, { lastRoundAt: now });
    return opened;
  });
}

/** Plays one round to its end. The same key always leads to the same round. */
export async function spin(studio: StudioContext, session: Session, request: SpinRequest): Promise<SpinResult> {
  let round = await claimRound(studio, session, request);
  while (round.idempotencyKey !== request.key) {
    await closeRound(studio, round);
    round = await claimRound(studio, session, request);
  }
  if (round.stake !== request.stake || round.gameId !== session.gameId) throw new Refusal('studio.key_reused');

  if (round.status === 'betting') round = await placeBet(studio, round, session.token);
  round = await closeRound(studio, round);
  if (round.balanceAfter === null) throw new Refusal(round.refusal ?? 'studio.round_cancelled');
  return {
    round: playedRound(round),
    balance: round.balanceAfter,
    totals: await sessionTotals(studio.host.db, session),
  };
}
