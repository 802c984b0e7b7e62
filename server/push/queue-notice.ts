import { and, eq, sql, type SQL } from 'drizzle-orm';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import type { EventContext } from '#server/platform/events.ts';
import { sendJob } from '#server/platform/jobs/queue.ts';
import { NOTICES } from './notices.ts';
import { sendNotifications } from './send-notifications.ts';
import { pushDeliveries, pushPreferences, pushSubscriptions, type NoticeKind } from './tables.ts';

interface NewNotice {
  kind: NoticeKind;
  subject?: string;
  broadcastId?: number;
}

/** Queues a notification for each device whose member has the topic on. `isReader` is a condition on subscriptions. */
export async function queueNotice({ db, config, now }: EventContext, notice: NewNotice, isReader: SQL) {
  if (!config.push.enabled) return;
  const { kind, subject = '', broadcastId = null } = notice;
  const { topic, priority, delayMs = 0 } = NOTICES[kind];
  const { id, memberId, pausedUntil } = pushSubscriptions;
  const [createdAt, dueAt] = [0, delayMs].map((ms) => new Date(now().getTime() + ms).toISOString());
  // A locked subscription is being deleted, and must neither delay nor fail the work that caused the notice.
  const queued = await rowsOf(
    db,
    sql`insert into ${pushDeliveries} (subscription_id, kind, subject, broadcast_id, priority, created_at, due_at)
      select ${id}, ${kind}::text, ${subject}::text, ${broadcastId}::bigint, ${priority}::int, ${createdAt}::timestamptz,
        greatest(${dueAt}::timestamptz, ${pausedUntil})
      from ${pushSubscriptions}
      where ${and(isReader, sql`(select ${pushPreferences[topic]} from ${pushPreferences} where ${eq(pushPreferences.memberId, memberId)})`)}
      for key share skip locked
      on conflict (subscription_id, kind, subject) do update set created_at = excluded.created_at, due_at = excluded.due_at
      returning 1`,
  );
  if (queued.length > 0 && delayMs === 0) await sendJob(db, sendNotifications, undefined);
}
