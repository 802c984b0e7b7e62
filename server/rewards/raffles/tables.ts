import { isNull } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { localizedText } from '#server/content/columns.ts';
import { memberReference } from '#server/identity/members/tables.ts';
import { instant, money } from '#server/platform/db/columns.ts';
import { secretText } from '#server/platform/encryption/secret-text.ts';

/** A raffle has its promotion's id. The title and terms are copied, since its draw is owed even if the promotion goes. */
export const raffles = pgTable('raffles', {
  id: text('id').primaryKey(),
  title: localizedText('title'),
  drawAt: instant('draw_at').notNull(),
  /** In minor units, in the order in which they are drawn. */
  prizes: jsonb('prizes').$type<number[]>().notNull(),
  joinEntries: integer('join_entries').notNull(),
  signInEntries: integer('sign_in_entries').notNull(),
  missionEntries: integer('mission_entries').notNull(),
  /** A secret until `drawnAt` is set. */
  seed: secretText('seed').notNull(),
  /** The last entry's number. A transaction that adds entries or draws locks this row, after the member's wallet. */
  entryCount: integer('entry_count').notNull().default(0),
  drawnAt: instant('drawn_at'),
});
export type RaffleRow = typeof raffles.$inferSelect;

const raffleReference = () =>
  text('raffle_id')
    .notNull()
    .references(() => raffles.id);

export const raffleEntries = pgTable(
  'raffle_entries',
  {
    raffleId: raffleReference(),
    /** From 1, in the order in which the entries were given. */
    number: integer('number').notNull(),
    memberId: memberReference(),
    source: text('source').$type<'join' | 'signIn' | 'mission'>().notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.raffleId, table.number] }),
    index('raffle_entries_member').on(table.memberId, table.raffleId),
  ],
);

export const raffleWinners = pgTable(
  'raffle_winners',
  {
    raffleId: raffleReference(),
    /** From 1. */
    place: integer('place').notNull(),
    /** The winning entry's number, and how many numbers were drawn before it. */
    number: integer('number').notNull(),
    turn: integer('turn').notNull(),
    memberId: memberReference(),
    amount: money('amount').notNull(),
    paidAt: instant('paid_at'),
  },
  (table) => [
    primaryKey({ columns: [table.raffleId, table.place] }),
    unique('raffle_winners_once').on(table.memberId, table.raffleId),
    index('raffle_winners_unpaid').on(table.memberId).where(isNull(table.paidAt)),
  ],
);
export type Winner = typeof raffleWinners.$inferSelect;
