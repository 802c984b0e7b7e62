import { eq, sql, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { members } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { dayIn } from '#server/platform/time.ts';
import { gameRounds, playDays, type providerTransactions } from './tables.ts';

type Transaction = typeof providerTransactions.$inferInsert;

type RoundChange = Omit<typeof gameRounds.$inferInsert, 'affiliateCode'>;

const plusNew = (column: AnyPgColumn) => sql`${column} + excluded.${sql.identifier(column.name)}`;

const addToRoundAndDay = preparedQuery('insert "game_rounds"', (db, given: Given<RoundChange>) => {
  const { memberId, provider, gameId, roundId, day, startedAt, stake, won, bets, openBets } = given;
  const affiliateCode = sql`${db.select({ code: members.affiliateCode }).from(members).where(eq(members.id, memberId))}`;
  const round = db.$with('round').as(
    db
      .insert(gameRounds)
      .values({ memberId, affiliateCode, provider, gameId, roundId, day, startedAt, stake, won, bets, openBets })
      .onConflictDoUpdate({
        target: [gameRounds.memberId, gameRounds.provider, gameRounds.gameId, gameRounds.roundId],
        set: {
          stake: plusNew(gameRounds.stake),
          won: plusNew(gameRounds.won),
          bets: plusNew(gameRounds.bets),
          openBets: plusNew(gameRounds.openBets),
        },
      })
      .returning(),
  );
  const ofRound = (value: SQLWrapper) => sql`(select ${value} from ${round})`;
  // A round counts for its day while it has a bet.
  const rounds = ofRound(sql`sign(${round.bets}) - sign(${round.bets} - ${bets})`);
  return db
    .with(round)
    .insert(playDays)
    .values({ memberId, affiliateCode: ofRound(round.affiliateCode), day: ofRound(round.day), stake, won, rounds })
    .onConflictDoUpdate({
      target: [playDays.memberId, playDays.day],
      set: { stake: plusNew(playDays.stake), won: plusNew(playDays.won), rounds: plusNew(playDays.rounds) },
    });
});

function changeBy(request: Transaction, bet: Transaction, history: Transaction[]) {
  if (request.kind === 'bet') return { stake: bet.amount, won: 0, bets: 1, openBets: 1 };
  const isRepeat = history.some(({ kind, memberId }) => kind === request.kind && memberId === request.memberId);
  if (request.kind === 'win') return { stake: 0, won: request.amount, bets: 0, openBets: isRepeat ? 0 : -1 };
  return isRepeat ? undefined : { stake: -bet.amount, won: 0, bets: -1, openBets: -1 };
}

/** Adds a bet, a win or a rollback to its round and its day. `history` is what came before it for the same bet. */
export async function recordRound(tx: Db, timeZone: string, request: Transaction, history: Transaction[]) {
  const bet = request.kind === 'bet' ? request : history.find(({ kind }) => kind === 'bet');
  const change = bet && changeBy(request, bet, history);
  if (!bet || !change) return;
  const { memberId, provider, createdAt: startedAt } = bet;
  const round = { memberId, provider, gameId: bet.gameId ?? '', roundId: bet.roundId ?? '' };
  await addToRoundAndDay(tx, { ...round, ...change, day: dayIn(timeZone, startedAt), startedAt });
}
