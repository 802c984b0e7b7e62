import { isDeepStrictEqual } from 'node:util';
import { and, eq, isNotNull, lte, sql } from 'drizzle-orm';
import type { Segment } from '#contract/staff/messages.ts';
import type { Member } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { deliverSlice } from './broadcast.ts';
import { assertHasInbox, type InboxMessage } from './inbox.ts';
import { broadcasts, FIRST_MEMBER_ID, type Broadcast } from './tables.ts';

export type StaffMessage = InboxMessage & { push?: boolean; author?: string; sendAt?: Date; idempotencyKey?: string };
type Audience = Pick<Broadcast, 'memberId' | 'segment'>;

const contentOf = ({
  title,
  body,
  link = '',
  push = false,
  sendAt,
  memberId,
  segment,
}: Omit<typeof broadcasts.$inferInsert, 'createdAt'>) => ({
  title,
  body,
  link,
  push,
  sendAt: sendAt?.getTime(),
  memberId,
  segment,
});

/** Stores a message inside the caller's transaction. A key that was used before gives that message back. */
export async function storeMessage({ db, now }: EventContext, audience: Audience, message: StaffMessage) {
  const row = { ...message, ...audience, createdAt: now() };
  const [added] = await db.insert(broadcasts).values(row).onConflictDoNothing().returning();
  if (added?.sendAt && added.sendAt <= added.createdAt)
    throw new Refusal('staff.send_time_passed', 'The time must be in the future.', { field: 'sendAt' });
  if (added) return added;
  const [earlier] = await db
    .select()
    .from(broadcasts)
    .where(eq(broadcasts.idempotencyKey, message.idempotencyKey ?? ''));
  if (earlier && isDeepStrictEqual(contentOf(earlier), contentOf(row))) return earlier;
  throw new Refusal('staff.message_sent_before', 'That key was used for another message.');
}

/** A marketing message is held back from a member who is disabled or on a break. */
export async function sendToMember(context: EventContext, member: Member, message: StaffMessage, isMarketing = false) {
  assertHasInbox(member);
  const segment: Segment | null = isMarketing ? {} : null;
  const stored = await storeMessage(context, { memberId: member.id, segment }, message);
  if (!stored.sendAt) await deliverSlice(context, stored.id);
  return stored;
}

export function messageState({ cancelledAt, resumeAfter, sendAt }: Broadcast, now: Date) {
  if (cancelledAt) return 'cancelled';
  if (!resumeAfter) return 'sent';
  return sendAt && sendAt > now && resumeAfter === FIRST_MEMBER_ID ? 'scheduled' : 'sending';
}

/** Delivery takes the same lock, so a message is either cancelled whole or sent whole. */
export async function cancelMessage({ db, now }: EventContext, id: number) {
  const isThis = eq(broadcasts.id, id);
  const [message] = await db.select().from(broadcasts).where(isThis).for('update');
  if (!message || message.cancelledAt) return;
  if (messageState(message, now()) !== 'scheduled')
    throw new Refusal('staff.too_late_to_cancel', 'The message has gone out.');
  await db.update(broadcasts).set({ cancelledAt: now(), resumeAfter: null }).where(isThis);
}

/** The messages whose time has come, and whose delivery has not finished. */
export const dueMessages = (db: Db, now: Date) =>
  db
    .select({ id: broadcasts.id })
    .from(broadcasts)
    .where(
      and(
        isNotNull(broadcasts.resumeAfter),
        lte(sql`coalesce(${broadcasts.sendAt}, ${broadcasts.createdAt})`, now.toISOString()),
      ),
    )
    .orderBy(broadcasts.id);
