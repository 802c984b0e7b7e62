import { addHours } from 'date-fns/addHours';
import { and, eq, inArray, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { staffSubscribeToChats } from '#contract/staff/push.ts';
import { chatStartedWaiting } from '#server/messages/events.ts';
import { chatThreads } from '#server/messages/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { on } from '#server/platform/events.ts';
import { defineJob, EVERY_MINUTE } from '#server/platform/jobs/job.ts';
import { sendJob } from '#server/platform/jobs/queue.ts';
import type { Services } from '#server/platform/services.ts';
import { textsIn } from '#server/platform/texts.ts';
import { subscriptionRenewed } from '#server/push/events.ts';
import { problemLog, sendPush, type Notification, type PushOutcome } from '#server/push/send-push.ts';
import { isSubscription } from '#server/push/subscriptions.ts';
import { staffAccounts, staffSessions } from '../accounts/tables.ts';
import { staffPushSubscriptions as subscriptions } from './tables.ts';

type Row = typeof subscriptions.$inferSelect;

const LIFETIME_HOURS = 2;
const isWaiting = isNotNull(chatThreads.waitingMessageId);

/** The subscriptions of those who may still answer chats. */
const subscribers = (db: Db) =>
  db
    .select({ id: subscriptions.id, username: staffAccounts.username })
    .from(subscriptions)
    .innerJoin(staffSessions, eq(staffSessions.tokenHash, subscriptions.sessionHash))
    .innerJoin(staffAccounts, eq(staffAccounts.id, staffSessions.staffId))
    .where(and(isNull(staffAccounts.removedAt), inArray(staffAccounts.role, staffSubscribeToChats.roles)));

/** It opens the chat if only one waits, and the queue if several do. Gives nothing when all have been answered. */
async function waitingChats({ db, config, now }: Services) {
  const count = await db.$count(chatThreads, isWaiting);
  const [first] = await db.select({ memberId: chatThreads.memberId }).from(chatThreads).where(isWaiting).limit(1);
  if (!first) return undefined;
  return (language: string): Notification => {
    const i18n = textsIn(language);
    return {
      title: config.brand.name,
      body: i18n._('A chat is waiting for an answer.'),
      path: count === 1 ? `/office/support/${first.memberId}` : '/office/support',
      tag: 'chat',
      badge: count,
      urgency: 'high',
      expiresAt: addHours(now(), LIFETIME_HOURS),
    };
  };
}

async function recordOutcome(db: Db, { endpoint, dueAt, attempts }: Row, outcome?: PushOutcome) {
  const isThis = eq(subscriptions.endpoint, endpoint);
  if (outcome?.result === 'gone') return db.delete(subscriptions).where(isThis);
  const update = db.update(subscriptions);
  if (outcome?.result === 'retry')
    return update.set({ dueAt: outcome.at, pausedUntil: outcome.at, attempts: attempts + 1 }).where(isThis);
  // A chat that has come meanwhile has moved the time, and gets its own notification.
  return update.set({ dueAt: sql`nullif(${subscriptions.dueAt}, ${dueAt?.toISOString()})`, attempts: 0 }).where(isThis);
}

export const notifyOfChats = defineJob({
  name: 'staff.notify-of-chats',
  schedule: EVERY_MINUTE,
  async run(context) {
    const { db, config, now } = context;
    const due = await db.select().from(subscriptions).where(lte(subscriptions.dueAt, now()));
    const notificationIn = due.length > 0 && config.push.enabled ? await waitingChats(context) : undefined;
    const logProblem = problemLog(context);
    await Promise.all(
      due.map(async (row) => {
        const outcome = notificationIn && (await sendPush(context, row, notificationIn(row.language), row.attempts));
        if (outcome) logProblem(outcome);
        await recordOutcome(db, row, outcome);
      }),
    );
  },
});

export const pushListeners = [
  on(chatStartedWaiting, async ({ db, config, now }, { assignee }) => {
    const all = config.push.enabled && config.office.enabled ? await subscribers(db) : [];
    // The colleagues of someone who has the chat, and can be told, are not disturbed.
    const own = all.filter(({ username }) => username === assignee);
    const ids = (own.length > 0 ? own : all).map(({ id }) => id);
    if (ids.length === 0) return;
    // A locked row is being told already, and a member's message must not wait for it.
    const free = db
      .select({ id: subscriptions.id })
      .from(subscriptions)
      .where(inArray(subscriptions.id, ids))
      .for('update', { skipLocked: true });
    await db
      .update(subscriptions)
      .set({ dueAt: sql`greatest(${now().toISOString()}::timestamptz, ${subscriptions.pausedUntil})` })
      .where(inArray(subscriptions.id, free));
    await sendJob(db, notifyOfChats, undefined);
  }),

  on(subscriptionRenewed, async ({ db }, { old, next }) => {
    const isSaved =
      old.endpoint !== next.endpoint && (await db.$count(subscriptions, eq(subscriptions.endpoint, next.endpoint)));
    await (isSaved ? db.delete(subscriptions) : db.update(subscriptions).set(next)).where(
      isSubscription(subscriptions, old),
    );
  }),
];
