import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/db/columns.ts';
import { subscriptionColumns } from '#server/push/tables.ts';
import { staffSessions } from '../accounts/tables.ts';

/** A browser that is told of new chats. The row goes with its session's row. */
export const staffPushSubscriptions = pgTable('staff_push_subscriptions', {
  ...subscriptionColumns(),
  sessionHash: text('session_hash')
    .notNull()
    .references(() => staffSessions.tokenHash, { onDelete: 'cascade' }),
  /** Set while a notification waits to be sent. */
  dueAt: instant('due_at'),
  attempts: integer('attempts').notNull().default(0),
});
