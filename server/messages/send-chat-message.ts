import { eq } from 'drizzle-orm';
import { idempotentWrite } from '#server/cashier/idempotent-writes.ts';
import { emit } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { limit } from '#server/platform/limits/limits.ts';
import { DAY_MS, MINUTE_MS } from '#server/platform/time.ts';
import { checkedMessage, describeMessage, messageByKey } from './chat-thread.ts';
import { chatStartedWaiting } from './events.ts';
import { chatMessages, chatThreads } from './tables.ts';

/** Stores a member's message. A repeat does not count against the limits. */
export const sendChatMessage = idempotentWrite('chat', {
  find: messageByKey,
  async check(context, { text }: { text: string; idempotencyKey: string }) {
    const { config, member } = context;
    checkedMessage(text);
    await limit(context, { key: ['chat-minute', member.id], windowMs: MINUTE_MS }, config.limits.chatPerMinute);
    await limit(context, { key: ['chat-day', member.id], windowMs: DAY_MS }, config.limits.chatDaily);
  },
  async apply(context, { text, idempotencyKey }) {
    const { db, now, member } = context;
    const [sent] = await db
      .insert(chatMessages)
      .values({ memberId: member.id, fromStaff: false, text: checkedMessage(text), idempotencyKey, createdAt: now() })
      .returning({ id: chatMessages.id });
    const [thread] = await db.select().from(chatThreads).where(eq(chatThreads.memberId, member.id));
    if (thread && thread.waitingMessageId === sent?.id) await emit(context, chatStartedWaiting, thread);
  },
  answer(sent, { text }) {
    if (sent.text !== checkedMessage(text))
      throw new Refusal('chat.key_reused', 'That key was used for another message.');
    return describeMessage(sent);
  },
});
