import { subMilliseconds } from 'date-fns/subMilliseconds';
import { and, eq, gt, isNull, lt, ne, notExists, or } from 'drizzle-orm';
import { Refusal } from '#server/platform/http/refusal.ts';
import { deleteInBatches } from '#server/platform/jobs/batches.ts';
import { defineJob, HOURLY } from '#server/platform/jobs/job.ts';
import type { Services } from '#server/platform/services.ts';
import { DAY_MS, HOUR_MS } from '#server/platform/time.ts';
import { createToken, sha256 } from '#server/platform/tokens.ts';
import { staffPushSubscriptions } from '../push/tables.ts';
import { staffAccounts, staffSessions } from './tables.ts';

type Context = Pick<Services, 'db' | 'now'>;

const IDLE_MS = 2 * HOUR_MS;
const TOTAL_MS = 12 * HOUR_MS;
/** A browser is told of new chats for this long after the office was last open in it. */
const SUBSCRIPTION_MS = 7 * DAY_MS;
const LAST_SEEN_STEP_MS = 60_000;

export async function openStaffSession({ db, now }: Context, staffId: string) {
  const { token, hash } = createToken();
  await db.insert(staffSessions).values({ tokenHash: hash, staffId, createdAt: now(), lastSeenAt: now() });
  return token;
}

/** When a session ends if nothing more happens, in milliseconds since the epoch. */
export const staffSessionEnd = ({ lastSeenAt, createdAt }: typeof staffSessions.$inferSelect) =>
  Math.min(lastSeenAt.getTime() + IDLE_MS, createdAt.getTime() + TOTAL_MS);

/** Gives the session's account. A `background` call does not keep the session alive. */
export async function resumeStaffSession({ db, now }: Context, token: string, background = false) {
  const isThis = eq(staffSessions.tokenHash, sha256(token));
  const [found] = await db
    .select({ session: staffSessions, account: staffAccounts })
    .from(staffSessions)
    .innerJoin(staffAccounts, eq(staffAccounts.id, staffSessions.staffId))
    .where(and(isThis, isNull(staffAccounts.removedAt)));
  const since = (moment: Date) => now().getTime() - moment.getTime();
  if (!found || now().getTime() > staffSessionEnd(found.session)) {
    throw new Refusal('session.expired', 'The staff session has ended. Log in again.');
  }
  if (!background && since(found.session.lastSeenAt) > LAST_SEEN_STEP_MS) {
    await db.update(staffSessions).set({ lastSeenAt: now() }).where(isThis);
  }
  return found.account;
}

export async function endStaffSession({ db }: Context, token: string) {
  await db.delete(staffSessions).where(eq(staffSessions.tokenHash, sha256(token)));
}

export async function endSessionsOf({ db }: Pick<Context, 'db'>, staffId: string, keptToken = '') {
  const { staffId: owner, tokenHash } = staffSessions;
  await db.delete(staffSessions).where(and(eq(owner, staffId), ne(tokenHash, sha256(keptToken))));
}

export const deleteEndedSessions = defineJob({
  name: 'staff.delete-ended-sessions',
  schedule: HOURLY,
  run(context) {
    const isIdle = lt(staffSessions.lastSeenAt, subMilliseconds(context.now(), IDLE_MS));
    const isOld = lt(staffSessions.createdAt, subMilliseconds(context.now(), TOTAL_MS));
    const { sessionHash, savedAt } = staffPushSubscriptions;
    const itsSubscription = context.db
      .select()
      .from(staffPushSubscriptions)
      .where(
        and(eq(sessionHash, staffSessions.tokenHash), gt(savedAt, subMilliseconds(context.now(), SUBSCRIPTION_MS))),
      );
    return deleteInBatches(context, staffSessions, and(or(isIdle, isOld), notExists(itsSubscription)));
  },
});
