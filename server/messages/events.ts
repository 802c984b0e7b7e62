import { defineEvent } from '#server/platform/events.ts';
import type { Broadcast } from './tables.ts';

export const staffReplied = defineEvent<{ memberId: string }>('messages.staffReplied');

/** A member has written in a chat in which nothing was waiting. */
export const chatStartedWaiting = defineEvent<{ assignee: string | null }>('messages.chatStartedWaiting');

/** A message from staff has reached these inboxes. A large one sends this for each slice of its readers. */
export const messageDelivered = defineEvent<{ message: Broadcast; memberIds: string[] }>('messages.messageDelivered');
