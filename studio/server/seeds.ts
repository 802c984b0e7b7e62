import type { FairnessView } from '../shared/protocol.ts';
import type { Database } from './context.ts';
import { newServerSeed, sha256 } from './fairness.ts';
import { updatePlayer, withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { findOpenRound, listRecentRounds, playedRound } from './rounds.ts';
import type { Session } from './sessions.ts';

/** Holds the player's row, so that a rotation cannot make a seed in use look like a retired one. */
export function fairnessView(db: Database, session: Session): Promise<FairnessView> {
  return withPlayer(db, session.playerId, async (tx, player) => {
    const recent = await listRecentRounds(tx, player.id, session.gameId);
    const revealed = player.revealedServerSeed;
    return {
      serverSeedHash: sha256(player.serverSeed),
      nextServerSeedHash: sha256(player.nextServerSeed),
      clientSeed: player.clientSeed,
      nonce: player.nonce,
      revealed: revealed === null ? null : { serverSeed: revealed, serverSeedHash: sha256(revealed) },
      rounds: recent.map((round) => ({
        ...playedRound(round),
        serverSeed: round.serverSeed === player.serverSeed ? null : round.serverSeed,
      })),
    };
  });
}

/** The nonce runs on, or going back to an earlier client seed would replay outcomes that the player has seen. */
export function setClientSeed(db: Database, playerId: string, clientSeed: string): Promise<void> {
  return updatePlayer(db, playerId, { clientSeed });
}

/** Reveals the seed in use. Its successor's hash is already public, so it cannot be picked to suit the client seed. */
export function rotateServerSeed(db: Database, playerId: string): Promise<void> {
  return withPlayer(db, playerId, async (tx, player) => {
    if (await findOpenRound(tx, playerId)) throw new Refusal('studio.round_open');
    await updatePlayer(tx, playerId, {
      revealedServerSeed: player.serverSeed,
      serverSeed: player.nextServerSeed,
      nextServerSeed: newServerSeed(),
      nonce: 0,
    });
  });
}
