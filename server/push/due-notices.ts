import { and, eq, exists, gt, isNull, lt, lte, sql } from 'drizzle-orm';
import { runningBreak } from '#server/cashier/safer-play-settings.ts';
import { isRunning } from '#server/content/announcements.ts';
import { announcementReads, announcements } from '#server/content/tables.ts';
import { members } from '#server/identity/members/tables.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import { broadcasts, chatMessages, inboxMessages } from '#server/messages/tables.ts';
import type { Services } from '#server/platform/services.ts';
import { Priority } from './notices.ts';
import { pushDeliveries, pushPreferences, pushSubscriptions } from './tables.ts';

/** The three counts that the app adds up for its icon, as subqueries for a query on `members`. */
function unreadCounts({ db, now }: Services) {
  const isRead = and(
    eq(announcementReads.announcementId, announcements.id),
    eq(announcementReads.memberId, members.id),
  );
  const hasNoMark = sql`(select 1 from ${announcementReads} where ${isRead}) is null`;
  return {
    inbox: db.$count(inboxMessages, and(eq(inboxMessages.memberId, members.id), isNull(inboxMessages.readAt))),
    chat: db.$count(
      chatMessages,
      and(eq(chatMessages.memberId, members.id), eq(chatMessages.fromStaff, true), isNull(chatMessages.readAt)),
    ),
    announcements: db.$count(announcements, and(isRunning('PL', now()), hasNoMark)),
  };
}

/** The most urgent notices whose time has come, with all that decides whether and how each is sent. */
export async function dueNotices(services: Services, limit: number, withPromotions: boolean) {
  const { db, now } = services;
  const { id, kind, subject, broadcastId, priority, createdAt, dueAt, attempts, subscriptionId } = pushDeliveries;
  const { endpoint, p256dh, auth, origin, language, memberId } = pushSubscriptions;
  const first = await db
    .select({ id })
    .from(pushDeliveries)
    .where(and(lte(dueAt, now()), withPromotions ? undefined : lt(priority, Priority.promotion)))
    .orderBy(priority, dueAt)
    .limit(limit);
  if (first.length === 0) return [];
  const laterVisits = and(eq(sessions.memberId, members.id), gt(sessions.lastSeenAt, createdAt));
  return db
    .select({
      id,
      kind,
      subject,
      broadcastId,
      createdAt,
      attempts,
      subscriptionId,
      memberId,
      device: { endpoint, p256dh, auth, origin, language },
      preferences: pushPreferences,
      disabledAt: members.disabledAt,
      isOnBreak: exists(runningBreak(db, now())).mapWith(Boolean),
      visitsSince: db.$count(sessions, laterVisits),
      /** Null unless it is a message to a segment. One to a single member is private. */
      publicTitle: broadcasts.title,
      unread: unreadCounts(services),
    })
    .from(pushDeliveries)
    .innerJoin(pushSubscriptions, eq(pushSubscriptions.id, subscriptionId))
    .innerJoin(pushPreferences, eq(pushPreferences.memberId, memberId))
    .innerJoin(members, eq(members.id, memberId))
    .leftJoin(broadcasts, and(eq(broadcasts.id, broadcastId), isNull(broadcasts.memberId)))
    .where(sql`${id} = any(${sql.param(first.map((row) => row.id))}::bigint[])`)
    .orderBy(id);
}

export type DueNotice = Awaited<ReturnType<typeof dueNotices>>[number];
