import { and, eq, exists, lte } from 'drizzle-orm';
import { isRegistered } from '#contract/identity/roles.ts';
import type { Member } from '#server/identity/members/tables.ts';
import { emit, type EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { checkedMessage, markRead, readThread } from './chat-thread.ts';
import { staffReplied } from './events.ts';
import { chatMessages, chatThreads } from './tables.ts';

export const describeForCommand = ({ id, fromStaff, text, createdAt }: typeof chatMessages.$inferSelect) => ({
  id,
  from: fromStaff ? 'staff' : 'member',
  text,
  sentAt: createdAt.toISOString(),
});

/** Marks the member's messages as read. A thread that staff have answered without reading it then stops waiting. */
export async function markThreadRead({ db, now }: EventContext, memberId: string, upTo: number) {
  const lastIsReply = db
    .select()
    .from(chatMessages)
    .where(and(eq(chatMessages.id, chatThreads.lastMessageId), chatMessages.fromStaff));
  await db
    .update(chatThreads)
    .set({ waitingMessageId: null })
    .where(and(eq(chatThreads.memberId, memberId), lte(chatThreads.lastMessageId, upTo), exists(lastIsReply)));
  // Answering and erasing also lock the thread before its messages.
  await markRead(db, memberId, { from: 'member', upTo, at: now() });
}

/** Returns a thread's latest messages, and marks the member's as read. */
export async function openThread(context: EventContext, { id, username }: Member, limit: number) {
  const { rows, hasOlder } = await readThread(context.db, id, { count: limit });
  await markThreadRead(context, id, rows.at(-1)?.id ?? 0);
  return { member: username, messages: rows.map(describeForCommand), more: hasOlder };
}

export async function addReply(
  context: EventContext,
  { id, username, type }: Member,
  { text, ...sender }: { text: string; author?: string; idempotencyKey?: string },
) {
  const { db, now } = context;
  if (!isRegistered(type)) throw new Refusal('staff.no_messages', `${username} is a trial account, which has no chat.`);
  const reply = { ...sender, memberId: id, fromStaff: true, text: checkedMessage(text), createdAt: now() };
  const [sent] = await db.insert(chatMessages).values(reply).returning();
  if (!sent) throw new Error('The reply was not stored.');
  await emit(context, staffReplied, { memberId: id });
  return sent;
}

export async function replyToMember(context: EventContext, member: Member, text: string) {
  return { member: member.username, messages: [describeForCommand(await addReply(context, member, { text }))] };
}
