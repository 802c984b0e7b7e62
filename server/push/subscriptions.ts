import { addDays } from 'date-fns/addDays';
import { and, desc, eq, inArray, ne, notExists, or, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { NewSubscription, Subscription } from '#contract/push/subscription-fields.ts';
import { lockMember } from '#server/identity/members/find-member.ts';
import { sessionExpired, type Login } from '#server/identity/sessions/sessions.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { emit } from '#server/platform/events.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { checkedSubscription } from './check-subscription.ts';
import { subscriptionRenewed } from './events.ts';
import { pushPreferences, pushSubscriptions } from './tables.ts';

/** A session may run out long before support answers, so a device is told for this long after the app last saved it. */
export const SUBSCRIPTION_DAYS = 60;
export const MAX_DEVICES = 10;

export const isSubscription = (table: Record<'endpoint' | 'auth', AnyPgColumn>, { endpoint, keys }: Subscription) =>
  and(eq(table.endpoint, endpoint), eq(table.auth, keys.auth));

export const subscriptionRow = ({ config, visit, now }: CallContext, input: NewSubscription) => ({
  ...checkedSubscription(config, input.subscription),
  origin: input.origin ?? visit.origin,
  language: input.language,
  savedAt: now(),
});

/** Lets the job that deletes ended sessions have those that no subscription needs any more. */
async function releaseSessions(db: Db, rows: { sessionId: string }[]) {
  if (rows.length === 0) return;
  const ids = rows.map(({ sessionId }) => sessionId);
  const itsSubscriptions = db.select().from(pushSubscriptions).where(eq(pushSubscriptions.sessionId, sessions.id));
  await db
    .update(sessions)
    .set({ keptUntil: null })
    .where(and(inArray(sessions.id, ids), notExists(itsSubscriptions)));
}

export async function deleteSubscriptions(db: Db, where: SQL | undefined) {
  await releaseSessions(db, await db.delete(pushSubscriptions).where(where).returning());
}

export async function saveSubscription(context: CallContext & Login, input: NewSubscription) {
  const { db, member, session } = context;
  const { id, endpoint, memberId, sessionId, savedAt } = pushSubscriptions;
  const row = { ...subscriptionRow(context, input), memberId: member.id, sessionId: session.id };
  const earlier = await db.select({ sessionId }).from(pushSubscriptions).where(eq(endpoint, row.endpoint));
  await db.transaction(async (tx) => {
    await lockMember(tx, member.id);
    const [kept] = await tx
      .update(sessions)
      .set({ keptUntil: addDays(row.savedAt, SUBSCRIPTION_DAYS) })
      .where(eq(sessions.id, session.id))
      .returning({ id: sessions.id });
    if (!kept) throw sessionExpired();
    // What was waiting for another member on this device goes with their row.
    const isOtherMembers = and(eq(endpoint, row.endpoint), ne(memberId, member.id));
    const isReplaced = and(eq(sessionId, session.id), ne(endpoint, row.endpoint));
    await tx.delete(pushSubscriptions).where(or(isOtherMembers, isReplaced));
    await tx.insert(pushSubscriptions).values(row).onConflictDoUpdate({ target: endpoint, set: row });
    await tx.insert(pushPreferences).values({ memberId: member.id }).onConflictDoNothing();
  });
  await releaseSessions(db, earlier);
  const oldest = db
    .select({ id })
    .from(pushSubscriptions)
    .where(eq(memberId, member.id))
    .orderBy(desc(savedAt), desc(id))
    .offset(MAX_DEVICES);
  await deleteSubscriptions(db, inArray(id, oldest));
}

export async function renewSubscription(context: CallContext, old: Subscription, subscription: Subscription) {
  const { db, config } = context;
  const next = checkedSubscription(config, subscription);
  // An open page may have saved the new one first.
  if (await db.$count(pushSubscriptions, eq(pushSubscriptions.endpoint, next.endpoint))) {
    if (old.endpoint !== next.endpoint) return deleteSubscriptions(db, isSubscription(pushSubscriptions, old));
  }
  await db.update(pushSubscriptions).set(next).where(isSubscription(pushSubscriptions, old));
  await emit(context, subscriptionRenewed, { old, next });
}
