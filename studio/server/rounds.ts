import { and, desc, eq, isNotNull, isNull, lte, notInArray, or, sql, type Placeholder } from 'drizzle-orm';
import { preparedQuery, preparedWrite, type Given } from '#contract/core/prepared-query.ts';
import type { Totals } from '../shared/protocol.ts';
import type { Database, Session } from './context.ts';
import { players, rounds, sessions, type Round } from './schema.ts';

const RECENT_ROUNDS = 12;

const isOpen = isNull(rounds.closedAt);
const stakeWasTaken = isNotNull(rounds.picks);

/** Free rounds are shown only in the session that played them, because free credit belongs to that session. */
const visibleIn = ({ id, playerId, gameId, currency, mode }: Session) =>
  and(
    eq(rounds.playerId, playerId),
    eq(rounds.gameId, gameId),
    mode === 'free' ? eq(rounds.sessionId, id) : eq(rounds.currency, currency),
  );

const selectByKey = (db: Database, playerId: string | Placeholder, key: string | Placeholder) =>
  db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), eq(rounds.idempotencyKey, key)));

function selectUnfinished(db: Database, playerId: string | Placeholder) {
  const hasNotWaited = and(isNull(rounds.endsAt), or(isNull(rounds.drawIndex), isNull(rounds.picks)));
  return db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), isOpen, hasNotWaited));
}

export async function findRoundByKey(db: Database, playerId: string, key: string): Promise<Round | undefined> {
  const [round] = await selectByKey(db, playerId, key);
  return round;
}

/** The round that must be closed before the player's next. One that has waited for a draw or a step does not count. */
export async function findUnfinishedRound(db: Database, playerId: string): Promise<Round | undefined> {
  const [round] = await selectUnfinished(db, playerId);
  return round;
}

/** Both of those, as far as they exist. */
export const listRepeatedAndUnfinished = preparedQuery(
  'select "studio_rounds"',
  (db, { playerId, key }: Given<{ playerId: string; key: string }>) =>
    selectByKey(db, playerId, key).unionAll(selectUnfinished(db, playerId)),
);

const insertRound = preparedWrite('insert "studio_rounds"', rounds, (db, round) => {
  const paced = db
    .$with('paced')
    .as(db.update(players).set({ lastRoundAt: round.startedAt }).where(eq(players.id, round.playerId)));
  return db.with(paced).insert(rounds).values(round).returning();
});

/** Stores a new round, and its start as that of its player's last. */
export async function openRound(tx: Database, round: typeof rounds.$inferInsert): Promise<Round> {
  const [opened] = await insertRound(tx, round, {});
  if (!opened) throw new Error('The round was not stored');
  return opened;
}

export async function findRound(db: Database, playerId: string, id: string): Promise<Round | undefined> {
  const [round] = await db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), eq(rounds.id, id)));
  return round;
}

/** The player's rounds that wait for a step, in any title. */
export function listPlayingRounds(db: Database, playerId: string): Promise<Round[]> {
  return db
    .select()
    .from(rounds)
    .where(and(eq(rounds.playerId, playerId), isOpen, eq(rounds.status, 'playing')));
}

export const isPlayableIn = (round: Round, { gameId, currency }: Session) =>
  round.gameId === gameId && round.currency === currency;

export async function findPlayingRound(db: Database, session: Session): Promise<Round | undefined> {
  return (await listPlayingRounds(db, session.playerId)).find((round) => isPlayableIn(round, session));
}

/** Open rounds, except those that may still wait for their draw or for a step. */
export function listDueRounds(db: Database, now: Date, playerId?: string): Promise<Round[]> {
  const isDue = or(
    notInArray(rounds.status, ['waiting', 'playing']),
    lte(rounds.drawsAt, now),
    lte(rounds.endsAt, now),
  );
  const ofPlayer = playerId === undefined ? undefined : eq(rounds.playerId, playerId);
  return db
    .select()
    .from(rounds)
    .where(and(isOpen, isDue, ofPlayer))
    .orderBy(rounds.startedAt);
}

export function listRecentRounds(db: Database, session: Session): Promise<Round[]> {
  return db
    .select()
    .from(rounds)
    .where(and(visibleIn(session), stakeWasTaken))
    .orderBy(desc(rounds.startedAt))
    .limit(RECENT_ROUNDS);
}

/** The tickets that are not paid out yet, and at least this many of the latest, newest first. */
export async function listTickets(db: Database, session: Session, atLeast: number): Promise<Round[]> {
  const ofTitle = and(visibleIn(session), stakeWasTaken, eq(rounds.rulesId, session.title.rulesId));
  const open = await db.select().from(rounds).where(and(ofTitle, isOpen));
  const latest = await db
    .select()
    .from(rounds)
    .where(ofTitle)
    .orderBy(desc(rounds.startedAt))
    .limit(Math.max(RECENT_ROUNDS, atLeast));
  const byId = new Map([...open, ...latest].map((ticket) => [ticket.id, ticket]));
  return [...byId.values()].toSorted((a, b) => b.startedAt.getTime() - a.startedAt.getTime());
}

/** Counts an open round in the session that goes on with it, so that its stake and its payout stay together. */
export async function moveToSession(tx: Database, round: Round, sessionId: string): Promise<void> {
  if (round.sessionId === sessionId) return;
  const count = (id: string, by: number) =>
    tx
      .update(sessions)
      .set({ rounds: sql`${sessions.rounds} + ${by}`, net: sql`${sessions.net} - ${by * round.stake}` })
      .where(eq(sessions.id, id));
  await tx.update(rounds).set({ sessionId }).where(eq(rounds.id, round.id));
  await count(round.sessionId, -1);
  await count(sessionId, 1);
}

export function countTickets(db: Database, session: Session, drawIndex: number): Promise<number> {
  return db.$count(rounds, and(visibleIn(session), isOpen, eq(rounds.drawIndex, drawIndex)));
}

const selectTotals = preparedQuery('select totals of "studio_sessions"', (db, { id }: Given<{ id: string }>) =>
  db.select({ rounds: sessions.rounds, net: sessions.net }).from(sessions).where(eq(sessions.id, id)),
);

export async function sessionTotals(db: Database, id: string): Promise<Totals> {
  const [totals] = await selectTotals(db, { id });
  return totals ?? { rounds: 0, net: 0 };
}

const changeRound = preparedWrite(
  'update "studio_rounds"',
  rounds,
  (db, change, given: Given<{ seenId: string; seenStatus: string }>) =>
    db
      .update(rounds)
      .set(change)
      .where(and(eq(rounds.id, given.seenId), eq(rounds.status, given.seenStatus)))
      .returning(),
);

/** Changes a round only if its status is still the one that the caller saw, and returns the round as it is afterwards. */
export async function advanceRound(db: Database, seen: Round, change: Partial<Round>) {
  const [advanced] = await changeRound(db, change, { seenId: seen.id, seenStatus: seen.status });
  if (advanced) return { round: advanced, advanced: true };

  const [current] = await db.select().from(rounds).where(eq(rounds.id, seen.id));
  if (!current) throw new Error(`The studio has no round ${seen.id}`);
  return { round: current, advanced: false };
}
