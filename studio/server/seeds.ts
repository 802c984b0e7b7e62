import type { FairnessView } from '../shared/protocol.ts';
import type { Database, Session, StudioContext } from './context.ts';
import { newServerSeed, sha256 } from './fairness.ts';
import { playedRound, revealedSeed } from './played-round.ts';
import { updatePlayer, withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { findUnfinishedRound, listPlayingRounds, listRecentRounds } from './rounds.ts';

/** Locks the player's row, so that a rotation cannot make a seed in use look like a retired one. */
export function fairnessView(studio: StudioContext, session: Session): Promise<FairnessView> {
  return withPlayer(studio.host.db, session.playerId, async (tx, player) => {
    const recent = await listRecentRounds(tx, session);
    const revealed = player.revealedServerSeed;
    return {
      serverSeedHash: sha256(player.serverSeed),
      nextServerSeedHash: sha256(player.nextServerSeed),
      clientSeed: player.clientSeed,
      nonce: player.nonce,
      revealed: revealed === null ? null : { serverSeed: revealed, serverSeedHash: sha256(revealed) },
      rounds: recent.map((round) => ({
        ...playedRound(studio, round),
        serverSeed: revealedSeed(round, player),
      })),
    };
  });
}

/** The nonce is not reset. Otherwise, going back to an earlier client seed would replay outcomes that the player has seen. */
export function setClientSeed(db: Database, playerId: string, clientSeed: string): Promise<void> {
  return updatePlayer(db, playerId, { clientSeed });
}

export async function rotateUnlessInUse(db: Database, playerId: string): Promise<boolean> {
  try {
    await rotateServerSeed(db, playerId);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Reveals the seed in use. Its successor's hash is already public, so it cannot be picked to suit the client seed. */
export function rotateServerSeed(db: Database, playerId: string): Promise<void> {
  return withPlayer(db, playerId, async (tx, player) => {
    const isInUse = (await findUnfinishedRound(tx, playerId)) || (await listPlayingRounds(tx, playerId)).length > 0;
    if (isInUse) throw new Refusal('studio.round_open');
    await updatePlayer(tx, playerId, {
      revealedServerSeed: player.serverSeed,
      serverSeed: player.nextServerSeed,
      nextServerSeed: newServerSeed(),
      nonce: 0,
    });
  });
}
