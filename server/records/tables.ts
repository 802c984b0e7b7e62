import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { instant, money, serialId } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

// Both tables are written in the transaction that moves the coins. A bet that was rolled back is taken out again.

const playColumns = () => ({
  memberId: memberReference(),
  /** The member's, copied so that an agent's figures come from one index. */
  affiliateCode: text('affiliate_code').notNull(),
  /** On which the round began, in the brand's time zone. */
  day: date('day').notNull(),
  stake: money('stake').notNull(),
  won: money('won').notNull(),
});

export const gameRounds = pgTable(
  'game_rounds',
  {
    id: serialId(),
    ...playColumns(),
    provider: text('provider').notNull(),
    gameId: text('game_id').notNull(),
    roundId: text('round_id').notNull(),
    bets: integer('bets').notNull(),
    openBets: integer('open_bets').notNull(),
    startedAt: instant('started_at').notNull(),
  },
  (table) => [
    unique('game_rounds_once').on(table.memberId, table.provider, table.gameId, table.roundId),
    index('game_rounds_member').on(table.memberId, table.startedAt, table.id),
    index('game_rounds_downline')
      .on(table.affiliateCode, table.startedAt)
      .where(sql`${table.affiliateCode} <> ''`),
  ],
);

export const playDays = pgTable('play_days', { ...playColumns(), rounds: integer('rounds').notNull() }, (table) => [
  primaryKey({ columns: [table.memberId, table.day] }),
  index('play_days_downline').on(table.affiliateCode, table.day),
]);
