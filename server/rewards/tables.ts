import { index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { instant, money, serialId } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

export const rewardClaims = pgTable(
  'reward_claims',
  {
    memberId: memberReference(),
    kind: text('kind').$type<'signIn' | 'mission' | 'level'>().notNull(),
    /** The day, the mission or the level. */
    rewardId: text('reward_id').notNull(),
    /** Of a sign-in: its place in the run of days, from 0. */
    place: integer('place').notNull().default(0),
    amount: money('amount').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.kind, table.rewardId] })],
);

export const rebates = pgTable(
  'rebates',
  {
    id: serialId(),
    memberId: memberReference(),
    idempotencyKey: text('idempotency_key').notNull(),
    turnover: money('turnover').notNull(),
    /** All that the member had staked by then. The next rebate starts from it. */
    stakedUpTo: money('staked_up_to').notNull(),
    rateBasisPoints: integer('rate_basis_points').notNull(),
    amount: money('amount').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    unique('rebates_once').on(table.memberId, table.idempotencyKey),
    index('rebates_member').on(table.memberId, table.id),
  ],
);
