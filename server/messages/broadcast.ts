import { and, eq, gt, isNull, lte, ne, notExists, sql, type SQL } from 'drizzle-orm';
import { AccountType } from '#contract/identity/session.ts';
import type { Segment } from '#contract/staff/messages.ts';
import { runningBreak } from '#server/cashier/safer-play-settings.ts';
import { members } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { emit, type EventContext } from '#server/platform/events.ts';
import { inBatches } from '#server/platform/jobs/batches.ts';
import { defineJob } from '#server/platform/jobs/job.ts';
import { sendJob } from '#server/platform/jobs/queue.ts';
import { messageDelivered } from './events.ts';
import type { InboxMessage } from './inbox.ts';
import { broadcasts, inboxMessages } from './tables.ts';

export const MEMBERS_PER_SLICE = 500;

/** A condition on `members`. The modules above this one hold what a segment asks about. */
export type InSegment = (segment: Segment) => SQL | undefined;

export const takesMarketing = (db: Db, now: Date) =>
  and(ne(members.type, AccountType.trial), isNull(members.disabledAt), notExists(runningBreak(db, now)));

/** A condition for the members who follow `afterId`, and the id at which they end if more follow. */
export async function sliceAfter(db: Db, afterId: string, size = MEMBERS_PER_SLICE) {
  const isAhead = gt(members.id, afterId);
  const [last] = await db
    .select({ id: members.id })
    .from(members)
    .where(isAhead)
    .orderBy(members.id)
    .offset(size - 1)
    .limit(1);
  return { isInSlice: and(isAhead, last && lte(members.id, last.id)), lastId: last?.id };
}

/** One transaction stores the messages and the position to resume from, so no member is missed or reached twice. */
export async function deliverSlice(context: EventContext, id: number, inSegment?: InSegment) {
  const { db: tx, now } = context;
  const isThis = eq(broadcasts.id, id);
  // Closing an account locks the member and then their messages, so this takes the same order.
  const addressee = tx.select({ id: broadcasts.memberId }).from(broadcasts).where(isThis);
  await tx
    .select({ id: members.id })
    .from(members)
    .where(eq(members.id, sql`${addressee}`))
    .for('key share');
  const [broadcast] = await tx.select().from(broadcasts).where(isThis).for('update');
  if (!broadcast?.resumeAfter) return { sent: broadcast?.sent ?? 0, hasMore: false };

  const { memberId, segment, resumeAfter } = broadcast;
  const { isInSlice, lastId } = memberId
    ? { isInSlice: eq(members.id, memberId), lastId: undefined }
    : await sliceAfter(tx, resumeAfter);
  const isReader = segment ? and(takesMarketing(tx, now()), inSegment?.(segment)) : isNull(members.closedAt);
  const readers = await tx
    .select({ id: members.id })
    .from(members)
    .where(and(isInSlice, isReader))
    // This waits for an account that is being closed, and then skips it.
    .for('key share');
  const memberIds = readers.map((reader) => reader.id);
  // The database copies the message. Sending it once for each member would take several times as long.
  await tx.execute(sql`insert into ${inboxMessages} (member_id, title, body, link, created_at)
    select unnest(${sql.param(memberIds)}::uuid[]), title, body, link, coalesce(send_at, created_at)
    from ${broadcasts} where ${isThis}`);
  await emit(context, messageDelivered, { message: broadcast, memberIds });
  const sent = broadcast.sent + readers.length;
  await tx
    .update(broadcasts)
    .set({ resumeAfter: lastId ?? null, sent })
    .where(isThis);
  return { sent, hasMore: lastId !== undefined };
}

/** Delivers what is left of a broadcast, and returns how many inboxes it has reached in all. Several may run at once. */
export async function deliverBroadcast(
  context: EventContext & { signal: AbortSignal; progress?: (text: string) => void },
  id: number,
  inSegment?: InSegment,
) {
  const { db, signal, progress } = context;
  let reached = 0;
  await inBatches(signal, async () => {
    const { sent, hasMore } = await db.transaction((tx) => deliverSlice({ ...context, db: tx }, id, inSegment));
    reached = sent;
    progress?.(`Sending: ${sent} inboxes`);
    return hasMore;
  });
  return reached;
}

export const finishBroadcast = defineJob({
  name: 'messages.finish-broadcast',
  run: (context, { id }: { id: number }) => deliverBroadcast(context, id),
});

/** Stores a message for every member and agent who is not disabled or on a break. A job delivers it. Returns its id. */
export function startBroadcast({ db, now }: EventContext, message: InboxMessage) {
  return db.transaction(async (tx) => {
    const [started] = await tx
      .insert(broadcasts)
      .values({ ...message, createdAt: now() })
      .returning({ id: broadcasts.id });
    if (!started) throw new Error('The broadcast was not stored.');
    await sendJob(tx, finishBroadcast, started);
    return started.id;
  });
}
