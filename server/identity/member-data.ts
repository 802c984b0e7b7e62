import { and, eq, exists, inArray, like, or } from 'drizzle-orm';
import { AccountType } from '#contract/identity/session.ts';
import { resetCounter } from '#server/platform/limits/counters.ts';
import { rateLimits } from '#server/platform/limits/tables.ts';
import {
  eraseRows,
  exportedAndErased,
  withoutSecrets,
  type MemberDataContext,
  type MemberTable,
} from './member-tables.ts';
import { randomReadable } from '#server/platform/tokens.ts';
import { personalCounters } from './counters.ts';
import { findMember, registeredAmong } from './members/find-member.ts';
import { members } from './members/tables.ts';
import { smsCodes } from './mobile/tables.ts';
import { passkeys } from './passkeys/tables.ts';
import { temporaryPasswords } from './passwords/tables.ts';
import { sessions } from './sessions/tables.ts';
import { socialIdentities, socialLogins } from './social/tables.ts';
import { memberVisits } from './visits/tables.ts';

const ERASED_FIELDS = {
  passwordHash: null,
  paymentPasswordHash: null,
  nickname: '',
  headIcon: '',
  email: null,
  birthday: null,
  details: {},
  registerUrl: '',
  registerDomain: '',
};

async function readProfile({ db }: MemberDataContext, memberId: string) {
  const member = await findMember(db, eq(members.id, memberId));
  // Staff can export a closed account, whose number is kept only to enforce its break.
  return withoutSecrets({ ...member, ...(member?.closedAt && { mobile: null }), erasedAt: undefined });
}

/** The row stays, because the ledger refers to it. `privacy` erases the number, which a running break holds back. */
async function anonymiseMembers({ db, now }: MemberDataContext, memberIds: string[]) {
  const at = now();
  const erased = { ...ERASED_FIELDS, disabledAt: at, erasedAt: at };
  for (const { id, closedAt } of await registeredAmong(db, memberIds)) {
    // No chosen username has a hyphen, so nobody can take one of these.
    const closing = closedAt ? { disabledAt: closedAt } : { username: `closed-${randomReadable(12)}`, closedAt: at };
    await db
      .update(members)
      .set({ ...erased, ...closing })
      .where(eq(members.id, id));
  }
  await db
    .update(members)
    .set(erased)
    .where(and(inArray(members.id, memberIds), eq(members.type, AccountType.trial)));
}

function eraseSocialLogins({ db }: MemberDataContext, memberIds: string[]) {
  const { memberId, provider, subject } = socialIdentities;
  const ownIdentity = db
    .select()
    .from(socialIdentities)
    .where(and(inArray(memberId, memberIds), eq(provider, socialLogins.provider), eq(subject, socialLogins.subject)));
  return db.delete(socialLogins).where(or(inArray(socialLogins.linkMemberId, memberIds), exists(ownIdentity)));
}

async function eraseCodes({ db }: MemberDataContext, memberIds: string[]) {
  for (const { id, mobile } of await registeredAmong(db, memberIds)) {
    await db.delete(smsCodes).where(or(eq(smsCodes.mobile, mobile ?? ''), like(smsCodes.mobile, `${id}:%`)));
  }
}

async function eraseCounters(context: MemberDataContext, memberIds: string[]) {
  for (const counter of (await registeredAmong(context.db, memberIds)).flatMap(personalCounters)) {
    await resetCounter(context, counter);
  }
}

const SHORT_LIVED = { omit: 'It holds secrets and counts that expire within a day.' };

export const memberData: MemberTable[] = [
  exportedAndErased(sessions, 'devices'),
  exportedAndErased(memberVisits, 'visits'),
  { table: temporaryPasswords, export: SHORT_LIVED, onClose: eraseRows(temporaryPasswords) },
  { table: smsCodes, export: SHORT_LIVED, onClose: { erase: eraseCodes } },
  { table: rateLimits, export: SHORT_LIVED, onClose: { erase: eraseCounters } },
  { table: socialLogins, export: SHORT_LIVED, onClose: { erase: eraseSocialLogins } },
  exportedAndErased(socialIdentities, 'socialAccounts'),
  exportedAndErased(passkeys, 'passkeys'),
  // This comes last, because the others look up the member's name and contacts.
  { table: members, export: { as: 'profile', read: readProfile }, onClose: { anonymise: anonymiseMembers } },
];
