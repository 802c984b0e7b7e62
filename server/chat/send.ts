import { and, eq } from 'drizzle-orm';
import { Refusal } from '../http/refusal.ts';
import { limit } from '../limits/limits.ts';
import type { Services } from '../services.ts';
import { DAY_MS, MINUTE_MS } from '../time.ts';
import { chatMessages } from '../unread/tables.ts';
import { checkedMessage } from './thread.ts';

/** Stores a member's message once for its key. A repeat costs nothing against the limits. */
export async function sendMessage(services: Services, memberId: string, typed: string, idempotencyKey: string) {
  const { db, now, config } = services;
  const text = checkedMessage(typed);
  const findSent = async () => {
    const hasKey = and(eq(chatMessages.memberId, memberId), eq(chatMessages.idempotencyKey, idempotencyKey));
    return (await db.select().from(chatMessages).where(hasKey))[0];
  };

  let sent = await findSent();
  if (!sent) {
    await limit(services, { key: ['chat-minute', memberId], windowMs: MINUTE_MS }, config.limits.chatPerMinute);
    await limit(services, { key: ['chat-day', memberId], windowMs: DAY_MS }, config.limits.chatDaily);
    const row = { memberId, fromStaff: false, text, idempotencyKey, createdAt: now() };
    await db.insert(chatMessages).values(row).onConflictDoNothing();
    sent = await findSent();
  }
  if (sent?.text !== text) throw new Refusal('chat.key_reused', 'That key was used for another message.');
  return sent;
}
