import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Segment } from '#contract/staff/messages.ts';
import { memberReference, members } from '#server/identity/members/tables.ts';
import { instant, serialId } from '#server/platform/db/columns.ts';
import type { Localized } from '#server/platform/localized.ts';

export const inboxMessages = pgTable(
  'inbox_messages',
  {
    id: serialId(),
    memberId: memberReference(),
    title: jsonb('title').$type<Localized>().notNull(),
    /** Plain text. */
    body: jsonb('body').$type<Localized>().notNull(),
    link: text('link').notNull().default(''),
    createdAt: instant('created_at').notNull(),
    readAt: instant('read_at'),
  },
  (table) => [
    index('inbox_messages_member').on(table.memberId, table.id),
    index('inbox_messages_unread')
      .on(table.memberId)
      .where(sql`${table.readAt} is null`),
  ],
);

export const FIRST_MEMBER_ID = '00000000-0000-0000-0000-000000000000';

/** A message from staff, for one inbox or many. It is delivered in the order of the members' ids. */
export const broadcasts = pgTable(
  'broadcasts',
  {
    id: serialId(),
    title: jsonb('title').$type<Localized>().notNull(),
    body: jsonb('body').$type<Localized>().notNull(),
    link: text('link').notNull().default(''),
    /** Set when it is for one member. */
    memberId: uuid('member_id').references(() => members.id),
    /** Null for a service message to one member, which reaches them even on a break. */
    segment: jsonb('segment').$type<Segment>().default({}),
    /** The staff account's name. Null for a command. */
    author: text('author'),
    idempotencyKey: uuid('idempotency_key').unique(),
    createdAt: instant('created_at').notNull(),
    /** Null when it was sent at once. */
    sendAt: instant('send_at'),
    cancelledAt: instant('cancelled_at'),
    /** Delivery resumes after this member's id. It is null once delivery has finished, or has been cancelled. */
    resumeAfter: uuid('resume_after').default(FIRST_MEMBER_ID),
    sent: integer('sent').notNull().default(0),
    /** Its readers also get a notification, and push services have accepted this many. */
    push: boolean('push').notNull().default(false),
    pushesSent: integer('pushes_sent').notNull().default(0),
  },
  (table) => [
    index('broadcasts_member').on(table.memberId),
    index('broadcasts_unfinished')
      .on(table.id)
      .where(sql`${table.resumeAfter} is not null`),
    index('broadcasts_marketing')
      .on(table.id)
      .where(sql`${table.segment} is not null`),
  ],
);
export type Broadcast = typeof broadcasts.$inferSelect;

/** A member's conversation with customer service. */
export const chatMessages = pgTable(
  'chat_messages',
  {
    id: serialId(),
    memberId: memberReference(),
    fromStaff: boolean('from_staff').notNull(),
    text: text('text').notNull(),
    /** The staff account's name, which the member never sees. Null for a member's message and for a command's. */
    author: text('author'),
    idempotencyKey: text('idempotency_key'),
    createdAt: instant('created_at').notNull(),
    readAt: instant('read_at'),
  },
  (table) => [
    index('chat_messages_member').on(table.memberId, table.id),
    unique('chat_messages_once').on(table.memberId, table.idempotencyKey),
  ],
);

/** The state of a conversation. The trigger `track_chat_thread` adds the row, and renews it with each message. */
export const chatThreads = pgTable(
  'chat_threads',
  {
    memberId: memberReference().primaryKey(),
    lastMessageId: bigint('last_message_id', { mode: 'number' }).notNull(),
    /** The member's first message that staff have not dealt with. Null when nothing waits. */
    waitingMessageId: bigint('waiting_message_id', { mode: 'number' }),
    /** The name of the staff account that is answering. */
    assignee: text('assignee'),
  },
  (table) => [
    index('chat_threads_latest').on(table.lastMessageId),
    index('chat_threads_waiting')
      .on(table.waitingMessageId)
      .where(sql`${table.waitingMessageId} is not null`),
    index('chat_threads_assignee')
      .on(table.assignee, table.lastMessageId)
      .where(sql`${table.assignee} is not null`),
  ],
);

export const savedReplies = pgTable('saved_replies', {
  id: uuid('id').primaryKey(),
  name: text('name').notNull(),
  text: jsonb('text').$type<Localized>().notNull(),
});
