import { and, desc, eq, isNull } from 'drizzle-orm';
import type { PlayedRound } from '../shared/protocol.ts';
import type { Database } from './context.ts';
import { sha256 } from './fairness.ts';
import { rounds, type Round } from './schema.ts';

const RECENT_ROUNDS = 10;

export async function findRoundByKey(db: Database, playerId: string, key: string): Promise<Round | undefined> {
  const [round] = await db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), eq(rounds.idempotencyKey, key)));
  return round;
}

export async function findOpenRound(db: Database, playerId: string): Promise<Round | undefined> {
  const [round] = await db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), isNull(rounds.closedAt)));
  return round;
}

export function listOpenRounds(db: Database): Promise<Round[]> {
  return db.select().from(rounds).where(isNull(rounds.closedAt)).orderBy(rounds.startedAt);
}

export function listRecentRounds(db: Database, playerId: string, gameId: string): Promise<Round[]> {
  return db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), eq(rounds.gameId, gameId), eq(rounds.status, 'settled')))
    .orderBy(desc(rounds.startedAt))
    .limit(RECENT_ROUNDS);
}

/** Changes a round only if its status is still the one that the caller saw, and returns the round as it then stands. */
export async function advanceRound(db: Database, seen: Round, change: Partial<Round>) {
  const [advanced] = await db
    .update(rounds)
    .set(change)
    .where(and(eq(rounds.id, seen.id), eq(rounds.status, seen.status)))
    .returning();
  if (advanced) return { round: advanced, advanced: true };

  const [current] = await db.select().from(rounds).where(eq(rounds.id, seen.id));
  if (!current) throw new Error(`The studio has no round ${seen.id}`);
  return { round: current, advanced: false };
}

/** What a player may see of a round whose bet was confirmed. */
export function playedRound({ id, stake, payout, outcome, serverSeed, clientSeed, nonce }: Round): PlayedRound {
  if (outcome === null || payout === null) throw new Error(`Round ${id} has no outcome`);
  return { id, stake, payout, outcome, serverSeedHash: sha256(serverSeed), clientSeed, nonce };
}
