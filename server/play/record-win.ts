import { and, eq, ne } from 'drizzle-orm';
import { preparedQuery, preparedWrite, type Given } from '#contract/core/prepared-query.ts';
import { AccountType } from '#contract/identity/session.ts';
import { games, vendors } from '#server/catalogue/tables.ts';
import { members } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isLatestWin, wins, type providerTransactions } from './tables.ts';

type Transaction = typeof providerTransactions.$inferInsert;

// Several vendors may list the same game of a provider. The win is credited to the first in the lobby's order.
const findCreditedGame = preparedQuery('select "games" of a win', (db, bet: Given<Transaction>) =>
  db
    .select({ nodeId: games.nodeId, gameType: games.gameType })
    .from(vendors)
    .innerJoin(games, and(eq(games.vassalage, vendors.vassalage), eq(games.gameId, bet.gameId)))
    .innerJoin(members, and(eq(members.id, bet.memberId), ne(members.type, AccountType.trial)))
    .where(eq(vendors.provider, bet.provider))
    .orderBy(games.position, games.nodeId)
    .limit(1),
);

const unmarkLatestWin = preparedQuery('update "wins"', (db, { memberId }: Given<{ memberId: string }>) =>
  db
    .update(wins)
    .set({ isLatest: false })
    .where(and(eq(wins.memberId, memberId), isLatestWin)),
);

const insertWin = preparedWrite('insert "wins"', wins, (db, win) => db.insert(wins).values(win));

/** Records a payout above its stake for the winners' lists, except in a trial. The caller holds the wallet's row lock. */
export async function recordWin(tx: Db, bet: Transaction, win: Transaction) {
  const { memberId, amount, isJackpot = false, createdAt } = win;
  if (amount <= bet.amount || !bet.gameId) return;
  const [game] = await findCreditedGame(tx, bet);
  if (!game) return;
  await unmarkLatestWin(tx, { memberId });
  await insertWin(tx, { ...game, memberId, amount, isJackpot, isLatest: true, createdAt }, {});
}
