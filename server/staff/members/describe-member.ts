import { eq } from 'drizzle-orm';
import type { Break } from '#contract/cashier/safer-play.ts';
import { isAgent, isRegistered } from '#contract/identity/roles.ts';
import type { MemberKind, MemberProfile, MemberState, MemberSummary } from '#contract/staff/members.ts';
import { breakOf, settingsOf } from '#server/cashier/safer-play-settings.ts';
import { describeSettings } from '#server/cashier/safer-play.ts';
import { describeDetails } from '#server/identity/members/details.ts';
import { members, type Member } from '#server/identity/members/tables.ts';
import { passkeysOf } from '#server/identity/passkeys/find-passkeys.ts';
import { liveSessionsOf } from '#server/identity/sessions/devices.ts';
import { failureCount, loginNames } from '#server/identity/sessions/login-failures.ts';
import { socialIdentities } from '#server/identity/social/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { rankProgress } from '#server/rewards/levels.ts';
import { balanceOf } from '#server/wallet/ledger.ts';
import { listNotes } from './notes.ts';

const NOTES_IN_SUMMARY = 3;

function kindOf({ type }: Member): MemberKind {
  if (!isRegistered(type)) return 'trial';
  return isAgent(type) ? 'agent' : 'member';
}

function stateOf({ closedAt, erasedAt, disabledAt }: Member, runningBreak: Break | null): MemberState {
  if (closedAt || erasedAt) return 'closed';
  if (disabledAt) return 'disabled';
  return runningBreak ? 'onBreak' : 'active';
}

export const describeAccount = (member: Member, balance: number, runningBreak: Break | null) => ({
  id: member.id,
  username: member.username,
  nickname: member.nickname,
  kind: kindOf(member),
  state: stateOf(member, runningBreak),
  balance,
  joinedAt: member.createdAt.getTime(),
});

export const describeRegistration = ({ mobile, closedAt, email, registerMethod, affiliateCode }: Member) => ({
  // A closed account's number is kept only to enforce its break.
  mobile: closedAt ? null : mobile,
  email,
  device: registerMethod,
  affiliateCode,
});

export async function summariseMember(services: Services, member: Member): Promise<MemberSummary> {
  const { db, now } = services;
  const runningBreak = breakOf(await settingsOf(db, member.id), now());
  return {
    ...describeAccount(member, await balanceOf(db, member.id), runningBreak),
    level: (await rankProgress(services, member.id)).rank,
    break: runningBreak,
    notes: (await listNotes(db, member.id, { size: NOTES_IN_SUMMARY })).notes,
  };
}

async function otherMember(db: Db, by: 'id' | 'agentCode', value: string | null) {
  if (!value) return null;
  const { id, username } = members;
  const [found] = await db.select({ id, username }).from(members).where(eq(members[by], value));
  return found ?? null;
}

export async function readProfile(services: Services, member: Member): Promise<MemberProfile> {
  const { db } = services;
  const saferPlay = await describeSettings(services, member.id);
  const linked = await db.select().from(socialIdentities).where(eq(socialIdentities.memberId, member.id));
  return {
    ...describeAccount(member, await balanceOf(db, member.id), saferPlay.break),
    ...describeRegistration(member),
    referrer: await otherMember(db, 'id', member.referrerId),
    agent: await otherMember(db, 'agentCode', member.affiliateCode),
    agentCode: member.agentCode,
    mobileProved: member.mobileProved,
    details: describeDetails(services, member).details.filter(({ value }) => value),
    hasPassword: member.passwordHash !== null,
    socialLogins: linked.map(({ provider }) => provider),
    passkeyCount: (await passkeysOf(db, member.id)).length,
    loginFailures: await failureCount(services, loginNames(member)),
    disabledAt: member.disabledAt?.getTime() ?? null,
    saferPlay,
    sessions: (await liveSessionsOf(services, member.id)).map((session) => ({
      id: session.id,
      browser: session.browser,
      system: session.system,
      homeScreen: session.homeScreen,
      createdAt: session.createdAt.getTime(),
      lastSeenAt: session.lastSeenAt.getTime(),
    })),
  };
}
