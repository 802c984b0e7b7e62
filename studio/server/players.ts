import { eq } from 'drizzle-orm';
import { preparedQuery, preparedWrite, type Given } from '#contract/core/prepared-query.ts';
import type { Database } from './context.ts';
import { newClientSeed, newServerSeed } from './fairness.ts';
import { players, type Player } from './schema.ts';

export async function ensurePlayer(db: Database, id: string): Promise<void> {
  await db
    .insert(players)
    .values({ id, serverSeed: newServerSeed(), nextServerSeed: newServerSeed(), clientSeed: newClientSeed(), nonce: 0 })
    .onConflictDoNothing();
}

const lockPlayer = preparedQuery('select "studio_players" for update', (db, { id }: Given<{ id: string }>) =>
  db.select().from(players).where(eq(players.id, id)).for('update'),
);

const changePlayer = preparedWrite(
  'update "studio_players"',
  players,
  (db, change, given: Given<{ playerId: string }>) =>
    db.update(players).set(change).where(eq(players.id, given.playerId)),
);

/** Runs `work` in a transaction that holds the player's row lock. It must not call the wallet. */
export function withPlayer<Result>(
  db: Database,
  id: string,
  work: (tx: Database, player: Player) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    const [player] = await lockPlayer(tx, { id });
    if (!player) throw new Error(`The studio has no player ${id}`);
    return work(tx, player);
  });
}

export async function updatePlayer(db: Database, id: string, change: Partial<Player>): Promise<void> {
  await changePlayer(db, change, { playerId: id });
}
