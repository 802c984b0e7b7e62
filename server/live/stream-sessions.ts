import { and, eq, inArray, isNull } from 'drizzle-orm';
import { members } from '#server/identity/members/tables.ts';
import { sessionEnd } from '#server/identity/sessions/sessions.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import type { Services } from '#server/platform/services.ts';
import { staffSessionEnd } from '#server/staff/accounts/sessions.ts';
import { staffAccounts, staffSessions } from '#server/staff/accounts/tables.ts';
import type { StreamSession } from './stream.ts';

/** Gives those of the sessions that have not ended. It only reads, so it keeps none alive. */
export type FindSessions = (services: Services, tokenHashes: string[]) => Promise<StreamSession[]>;

export const findMemberSessions: FindSessions = async ({ db, config, now }, tokenHashes) => {
  const rows = await db
    .select({ session: sessions })
    .from(sessions)
    .innerJoin(members, eq(members.id, sessions.memberId))
    .where(and(inArray(sessions.tokenHash, tokenHashes), isNull(members.disabledAt)));
  return rows
    .map(({ session }) => ({
      tokenHash: session.tokenHash,
      accountId: session.memberId,
      endsAt: sessionEnd(config, session),
    }))
    .filter(({ endsAt }) => now().getTime() < endsAt);
};

export const findStaffSessions: FindSessions = async ({ db, now }, tokenHashes) => {
  const rows = await db
    .select({ session: staffSessions, role: staffAccounts.role })
    .from(staffSessions)
    .innerJoin(staffAccounts, eq(staffAccounts.id, staffSessions.staffId))
    .where(and(inArray(staffSessions.tokenHash, tokenHashes), isNull(staffAccounts.removedAt)));
  return rows
    .map(({ session, role }) => ({
      tokenHash: session.tokenHash,
      accountId: session.staffId,
      endsAt: staffSessionEnd(session),
      role,
    }))
    .filter(({ endsAt }) => now().getTime() <= endsAt);
};
