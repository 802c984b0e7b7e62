import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, money, serialId } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

/** The wins that the lobby may show. Each of its lists is the head of one index, however many rounds were played. */
export const wins = pgTable(
  'wins',
  {
    id: serialId(),
    memberId: memberReference(),
    /** No foreign key: the demo's games are deleted and installed again. */
    nodeId: text('node_id').notNull(),
    gameType: text('game_type').notNull(),
    amount: money('amount').notNull(),
    isJackpot: boolean('is_jackpot').notNull(),
    /** Marks one win of each member. */
    isLatest: boolean('is_latest').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    index('wins_largest').on(table.amount, table.id),
    index('wins_largest_by_type').on(table.gameType, table.amount, table.id),
    index('wins_recent')
      .on(table.id)
      .where(sql`${table.isLatest}`),
    uniqueIndex('wins_latest_of_member')
      .on(table.memberId)
      .where(sql`${table.isLatest}`),
  ],
);

export const isLatestWin = sql`${wins.isLatest}`;
