import { bigint, boolean, date, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { memberReference } from '#server/identity/members/tables.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import { broadcasts } from '#server/messages/tables.ts';
import { instant, serialId } from '#server/platform/db/columns.ts';

/** What a browser's subscription consists of, for members and for staff. */
export const subscriptionColumns = () => ({
  id: serialId(),
  endpoint: text('endpoint').notNull().unique(),
  p256dh: text('p256dh').notNull(),
  auth: text('auth').notNull(),
  /** Where the browser has the app. A site may have several addresses. */
  origin: text('origin').notNull(),
  language: text('language').notNull(),
  savedAt: instant('saved_at').notNull(),
  /** The push service has asked to be left alone until then. */
  pausedUntil: instant('paused_until'),
});

/** A row goes with its session's row, so every way of logging a device out also ends its notifications. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    ...subscriptionColumns(),
    memberId: memberReference(),
    sessionId: uuid('session_id')
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
  },
  (table) => [
    index('push_subscriptions_member').on(table.memberId),
    index('push_subscriptions_session').on(table.sessionId),
  ],
);

/** The topics hold for all of a member's devices. A member who has a subscription has a row here. */
export const pushPreferences = pgTable('push_preferences', {
  memberId: memberReference().primaryKey(),
  replies: boolean('replies').notNull().default(true),
  applications: boolean('applications').notNull().default(true),
  draws: boolean('draws').notNull().default(true),
  promotions: boolean('promotions').notNull().default(false),
  /** The last of the brand's days on which the member got a promotion, and the ids of that day's broadcasts. */
  promotionDay: date('promotion_day'),
  promotionIds: integer('promotion_ids').array().notNull().default([]),
});

/** Each time that a member turned promotions on or off. */
export const pushConsents = pgTable(
  'push_consents',
  {
    id: serialId(),
    memberId: memberReference(),
    isGiven: boolean('is_given').notNull(),
    /** The language in which they were asked, and the daily cap that they were told of. */
    language: text('language').notNull(),
    promotionsPerDay: integer('promotions_per_day').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index('push_consents_member').on(table.memberId)],
);

export type NoticeKind = 'reply' | 'message' | 'application' | 'raffle' | 'raffleCancelled' | 'draw' | 'promotion';

/** A notification that waits to be sent to one device. Its text is written when it is sent. */
export const pushDeliveries = pgTable(
  'push_deliveries',
  {
    id: serialId(),
    subscriptionId: bigint('subscription_id', { mode: 'number' })
      .notNull()
      .references(() => pushSubscriptions.id, { onDelete: 'cascade' }),
    kind: text('kind').$type<NoticeKind>().notNull(),
    /** The id of the raffle or the broadcast. Two notices of one kind and subject become one. */
    subject: text('subject').notNull(),
    broadcastId: bigint('broadcast_id', { mode: 'number' }).references(() => broadcasts.id, { onDelete: 'cascade' }),
    /** The lowest goes first, so that a reply never waits for a broadcast. */
    priority: integer('priority').notNull(),
    createdAt: instant('created_at').notNull(),
    dueAt: instant('due_at').notNull(),
    attempts: integer('attempts').notNull().default(0),
  },
  (table) => [
    unique('push_deliveries_once').on(table.subscriptionId, table.kind, table.subject),
    index('push_deliveries_due').on(table.priority, table.dueAt),
    index('push_deliveries_broadcast').on(table.broadcastId),
  ],
);
