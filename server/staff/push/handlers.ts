import { and, eq, ne } from 'drizzle-orm';
import { sha256 } from '#server/platform/tokens.ts';
import { subscriptionRow } from '#server/push/subscriptions.ts';
import { siteSettings } from '#server/push/topics.ts';
import type { StaffHandlers } from '../calls/staff-handlers.ts';
import { staffPushSubscriptions as subscriptions } from './tables.ts';

export const pushHandlers = {
  staffPushSettings: (_, context) => siteSettings(context),

  async staffSubscribeToChats(input, context) {
    const { db, cookie } = context;
    const row = { ...subscriptionRow(context, input), sessionHash: sha256(cookie.token ?? '') };
    const isReplaced = and(eq(subscriptions.sessionHash, row.sessionHash), ne(subscriptions.endpoint, row.endpoint));
    await db.delete(subscriptions).where(isReplaced);
    await db.insert(subscriptions).values(row).onConflictDoUpdate({ target: subscriptions.endpoint, set: row });
    return null;
  },

  async staffUnsubscribeFromChats(_, { db, cookie }) {
    await db.delete(subscriptions).where(eq(subscriptions.sessionHash, sha256(cookie.token ?? '')));
    return null;
  },
} satisfies Partial<StaffHandlers>;
