import { and, eq, isNull } from 'drizzle-orm';
import type { Handlers } from '../http/handlers.ts';
import { assertFlag } from '../system/flags.ts';
import { chatMessages, inboxMessages } from './tables.ts';

export const unreadHandlers = {
  async inboxUnread(_, context) {
    assertFlag(context, 'MAILCEN');
    const isUnread = and(eq(inboxMessages.memberId, context.member.id), isNull(inboxMessages.readAt));
    return context.db.$count(inboxMessages, isUnread);
  },

  async chatUnread(_, context) {
    assertFlag(context, 'CBS3');
    const isForMember = and(eq(chatMessages.memberId, context.member.id), eq(chatMessages.fromStaff, true));
    return { unReadCount: await context.db.$count(chatMessages, and(isForMember, isNull(chatMessages.readAt))) };
  },
} satisfies Partial<Handlers>;
