import { setImmediate as nextTurn } from 'node:timers/promises';
import { eq, inArray, sql } from 'drizzle-orm';
import { START_PATH } from '#contract/site/app-settings.ts';
import { mayShowInNotification } from '#contract/staff/messages.ts';
import { broadcasts } from '#server/messages/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { inBatches } from '#server/platform/jobs/batches.ts';
import { defineJob, EVERY_MINUTE } from '#server/platform/jobs/job.ts';
import { localize } from '#server/platform/localized.ts';
import type { Services } from '#server/platform/services.ts';
import { textsIn } from '#server/platform/texts.ts';
import { dueNotices, type DueNotice } from './due-notices.ts';
import { INBOX_PATH, NOTICES } from './notices.ts';
import { isQuietTime, nextQuietTime, withinDailyCap } from './promotion-rules.ts';
import { problemLog, sendPush, type Notification, type PushOutcome } from './send-push.ts';
import { deleteSubscriptions } from './subscriptions.ts';
import { pushDeliveries, pushSubscriptions } from './tables.ts';

export const NOTICES_AT_ONCE = 100;

type Tried = DueNotice & { outcome: PushOutcome };

const expiryOf = ({ kind, createdAt }: DueNotice) => createdAt.getTime() + NOTICES[kind].lifetimeMs;

/** Much can change while a notice waits, so this is decided just before it is sent. */
function isStillWanted({ config, now }: Services, notice: DueNotice) {
  const { kind, preferences, disabledAt, isOnBreak, unread, visitsSince } = notice;
  const { topic, skipsBreaks } = NOTICES[kind];
  const hasSeenIt = (kind === 'reply' && unread.chat === 0) || (kind === 'draw' && visitsSince > 0);
  const isHeldBack = disabledAt !== null || (isOnBreak && skipsBreaks);
  return config.push.enabled && preferences[topic] && !hasSeenIt && !isHeldBack && now().getTime() < expiryOf(notice);
}

function notificationFor({ config, flags, now }: Services, notice: DueNotice): Notification {
  const { kind, subject, device, publicTitle, unread } = notice;
  const { text, path, urgency } = NOTICES[kind];
  const headline = publicTitle && localize(publicTitle, device.language);
  const screen = path(subject);
  return {
    title: config.brand.name,
    body: headline && mayShowInNotification(headline) ? headline : text(textsIn(device.language)),
    path: screen === INBOX_PATH && !flags.MAILCEN ? START_PATH : screen,
    tag: kind === 'raffle' ? `${kind}-${subject}` : kind,
    badge: (flags.MAILCEN ? unread.inbox : 0) + (flags.CBS3 ? unread.chat : 0) + unread.announcements,
    urgency,
    // A phone that comes back online in the quiet hours must not get a promotion then.
    expiresAt: new Date(Math.min(expiryOf(notice), kind === 'promotion' ? nextQuietTime(config, now()) : Infinity)),
  };
}

async function sendAll(services: Services, notices: DueNotice[]): Promise<Tried[]> {
  const sending = [];
  for (const notice of notices) {
    // Encrypting holds the thread, so requests are let in between two messages.
    await nextTurn();
    const sent = sendPush(services, notice.device, notificationFor(services, notice), notice.attempts);
    sending.push(sent.then((outcome) => ({ ...notice, outcome })));
  }
  return Promise.all(sending);
}

/** The pause holds for everything that is or will be waiting for the device. */
async function retryLater(db: Db, { id, subscriptionId }: DueNotice, at: Date) {
  const { attempts, dueAt } = pushDeliveries;
  await db.update(pushSubscriptions).set({ pausedUntil: at }).where(eq(pushSubscriptions.id, subscriptionId));
  await db
    .update(pushDeliveries)
    .set({
      dueAt: sql`greatest(${dueAt}, ${at.toISOString()}::timestamptz)`,
      attempts: sql`${attempts} + (${pushDeliveries.id} = ${id})::int`,
    })
    .where(eq(pushDeliveries.subscriptionId, subscriptionId));
}

/** News that came during the sending has been merged into its row, which then has a later time and must stay. */
function deleteUnlessRenewed(db: Db, notices: DueNotice[]) {
  const ids = sql.param(notices.map(({ id }) => id));
  const times = sql.param(notices.map(({ createdAt }) => createdAt.toISOString()));
  const asRead = sql`select * from unnest(${ids}::bigint[], ${times}::timestamptz[])`;
  const { id, createdAt } = pushDeliveries;
  return db.delete(pushDeliveries).where(sql`(${id}, date_trunc('milliseconds', ${createdAt})) in (${asRead})`);
}

async function countSent(db: Db, sent: Tried[]) {
  for (const id of new Set(sent.map(({ broadcastId }) => broadcastId))) {
    if (id === null) continue;
    const count = sent.filter(({ broadcastId }) => broadcastId === id).length;
    await db
      .update(broadcasts)
      .set({ pushesSent: sql`${broadcasts.pushesSent} + ${count}` })
      .where(eq(broadcasts.id, id));
  }
}

async function recordOutcomes(db: Db, due: DueNotice[], tried: Tried[]) {
  const withResult = (result: PushOutcome['result']) => tried.filter(({ outcome }) => outcome.result === result);
  const retried = new Set(withResult('retry').map(({ id }) => id));
  const finished = due.filter(({ id }) => !retried.has(id));
  await deleteUnlessRenewed(db, finished);
  await countSent(db, withResult('sent'));
  // By endpoint, since the browser may have renewed the subscription meanwhile.
  const gone = withResult('gone').map(({ device }) => device.endpoint);
  if (gone.length > 0) await deleteSubscriptions(db, inArray(pushSubscriptions.endpoint, gone));
  for (const notice of tried) {
    if (notice.outcome.result !== 'retry') continue;
    await nextTurn();
    await retryLater(db, notice, notice.outcome.at);
  }
}

/** It is also queued with each new notice. A run that is killed may send a batch again, which the tags hide. */
export const sendNotifications = defineJob({
  name: 'push.send-notifications',
  schedule: EVERY_MINUTE,
  run(context) {
    const { db, config, now, signal } = context;
    const logProblem = problemLog(context);
    return inBatches(signal, async () => {
      const due = await dueNotices(context, NOTICES_AT_ONCE, !isQuietTime(config, now()));
      if (due.length === 0) return false;
      const wanted = due.filter((notice) => isStillWanted(context, notice));
      const tried = await sendAll(context, await withinDailyCap(context, wanted));
      await recordOutcomes(db, due, tried);
      for (const { outcome } of tried) logProblem(outcome);
      return true;
    });
  },
});
