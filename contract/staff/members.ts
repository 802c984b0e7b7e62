import * as v from 'valibot';
import { Break, Limit } from '../cashier/safer-play.ts';
import { IdempotencyKey } from '../core/amounts.ts';
import { languageField, Money, text, whole } from '../core/fields.ts';
import { cursorField, Day, nextField } from '../core/periods.ts';
import { DETAIL_FIELDS } from '../identity/details.ts';
import { REGISTER_METHODS } from '../identity/member.ts';
import { EXPORTED_LISTS } from '../identity/security.ts';
import { isAffiliateCode } from '../site/install.ts';
import { staffRead, staffWrite, type StaffCall } from './staff-call.ts';

// Times are milliseconds since 1970.

export const MEMBER_STATES = ['active', 'onBreak', 'disabled', 'closed'] as const;
export type MemberState = (typeof MEMBER_STATES)[number];

export const MEMBER_KINDS = ['member', 'agent', 'trial'] as const;
export type MemberKind = (typeof MEMBER_KINDS)[number];

export const MEMBERS_PER_PAGE = 50;
export const LONGEST_NOTE = 2000;
export const LONGEST_DISABLING_REASON = 500;

const roles = ['admin', 'support'] as const;
const memberRead = { ...staffRead, roles, logged: true, errors: ['staff.not_found'] } as const;
const memberWrite = { ...staffWrite, roles, errors: ['staff.not_found', 'staff.member_closed'] } as const;

const Uuid = v.pipe(v.string(), v.uuid());
const memberField = { memberId: Uuid };
const serialCursor = { before: v.optional(whole(1, Number.MAX_SAFE_INTEGER)) };

const MemberFilters = v.object({
  /** Part of a username, nickname or email address, or a whole number, id or agent code. */
  text: v.optional(text(254)),
  state: v.optional(v.picklist(MEMBER_STATES)),
  /** Without it, the list has members and agents, and no trial accounts. */
  kind: v.optional(v.picklist(MEMBER_KINDS)),
  /** The username or id of the member who invited them. */
  referrer: v.optional(text(254)),
  /** The code or username of the agent with whose code they registered. */
  agent: v.optional(text(254)),
  /** The first and the last day on which they joined, in the brand's time zone. */
  from: v.optional(Day),
  to: v.optional(Day),
  /** What they registered on. */
  device: v.optional(v.picklist(REGISTER_METHODS)),
});
export type MemberFilters = v.InferOutput<typeof MemberFilters>;

const identityFields = {
  id: v.string(),
  username: v.string(),
  nickname: v.string(),
  kind: v.picklist(MEMBER_KINDS),
  state: v.picklist(MEMBER_STATES),
  balance: Money,
  joinedAt: v.number(),
};

const ListedMember = v.object({
  ...identityFields,
  mobile: v.nullable(v.string()),
  email: v.nullable(v.string()),
  device: v.picklist(REGISTER_METHODS),
  /** The username of the member who invited them. */
  referrer: v.nullable(v.string()),
  /** The agent's code with which they registered, or empty. */
  affiliateCode: v.string(),
});
export type ListedMember = v.InferOutput<typeof ListedMember>;

const memberList = {
  ...staffRead,
  roles,
  logged: true,
  input: v.object({ ...MemberFilters.entries, ...cursorField }),
  output: v.object({ members: v.array(ListedMember), ...nextField }),
} as const;

/** The latest to join is first. */
export const staffMembers = { ...memberList, path: '/wps/staff/members' } satisfies StaffCall;

/** The same list, 1,000 rows at a time, for a sheet. */
export const staffMembersExport = {
  ...memberList,
  path: '/wps/staff/members/export',
  limit: { queue: 'exports', hourly: 'exportPages' },
} satisfies StaffCall;

const MemberNote = v.object({ id: v.number(), author: v.string(), text: v.string(), createdAt: v.number() });
export type MemberNote = v.InferOutput<typeof MemberNote>;

const MemberSummary = v.object({
  ...identityFields,
  level: v.number(),
  break: v.nullable(Break),
  /** The latest three. */
  notes: v.array(MemberNote),
});
export type MemberSummary = v.InferOutput<typeof MemberSummary>;

export const staffMemberSummary = {
  ...memberRead,
  path: '/wps/staff/member/summary',
  input: v.object(memberField),
  output: MemberSummary,
} satisfies StaffCall;

const OtherMember = v.nullable(v.object({ id: v.string(), username: v.string() }));

const MemberProfile = v.object({
  ...ListedMember.entries,
  referrer: OtherMember,
  agent: OtherMember,
  /** An agent's own code. */
  agentCode: v.nullable(v.string()),
  mobileProved: v.boolean(),
  /** Those that hold a value. An ID number is partly hidden. */
  details: v.array(v.object({ field: v.picklist(DETAIL_FIELDS), value: v.string() })),
  hasPassword: v.boolean(),
  socialLogins: v.array(v.string()),
  passkeyCount: v.number(),
  /** Wrong passwords in the last hour, since the last login or reset. */
  loginFailures: v.number(),
  disabledAt: v.nullable(v.number()),
  saferPlay: v.object({ limits: v.array(Limit), reminderMinutes: v.number(), break: v.nullable(Break) }),
  sessions: v.array(
    v.object({
      id: v.string(),
      browser: v.string(),
      system: v.string(),
      homeScreen: v.boolean(),
      createdAt: v.number(),
      lastSeenAt: v.number(),
    }),
  ),
});
export type MemberProfile = v.InferOutput<typeof MemberProfile>;

export const staffMemberProfile = {
  ...memberRead,
  path: '/wps/staff/member/profile',
  input: v.object(memberField),
  output: MemberProfile,
} satisfies StaffCall;

export const staffMemberInbox = {
  ...memberRead,
  path: '/wps/staff/member/inbox',
  localized: true,
  input: v.object({ ...memberField, ...languageField, ...serialCursor }),
  output: v.object({
    /** The username to write to. It is null for a trial or a closed account, which has no inbox and no chat. */
    recipient: v.nullable(v.string()),
    messages: v.array(
      v.object({ id: v.string(), title: v.string(), body: v.string(), read: v.boolean(), createdAt: v.number() }),
    ),
    ...nextField,
  }),
} satisfies StaffCall;

export const staffMemberNotes = {
  ...memberRead,
  path: '/wps/staff/member/notes',
  input: v.object({ ...memberField, ...serialCursor }),
  output: v.object({ notes: v.array(MemberNote), ...nextField }),
} satisfies StaffCall;

/** A repeat with the same key adds nothing. */
export const staffAddMemberNote = {
  ...memberWrite,
  path: '/wps/staff/member/add-note',
  input: v.object({
    ...memberField,
    text: v.pipe(text(LONGEST_NOTE), v.trim(), v.nonEmpty('expected a text')),
    idempotencyKey: IdempotencyKey,
  }),
  output: v.null(),
} satisfies StaffCall;

/** Only its author or an admin may. */
export const staffDeleteMemberNote = {
  ...memberWrite,
  path: '/wps/staff/member/delete-note',
  input: v.object({ ...memberField, id: whole(1, Number.MAX_SAFE_INTEGER) }),
  output: v.null(),
  errors: ['staff.not_found', 'staff.role_refused'],
} satisfies StaffCall;

const bulkChange = {
  ...staffWrite,
  roles,
  input: v.object({
    memberIds: v.pipe(v.array(Uuid), v.minLength(1), v.maxLength(MEMBERS_PER_PAGE)),
    /** For the staff log. */
    reason: v.optional(text(LONGEST_DISABLING_REASON)),
  }),
  /** Accounts that are closed, or in that state already, are left as they are and not counted. */
  output: v.object({ changed: v.number() }),
} as const;

export const staffDisableMembers = { ...bulkChange, path: '/wps/staff/members/disable' } satisfies StaffCall;
export const staffEnableMembers = { ...bulkChange, path: '/wps/staff/members/enable' } satisfies StaffCall;

/** Removes the password and every session, and gives a temporary password that works once. */
export const staffResetMemberPassword = {
  ...memberWrite,
  path: '/wps/staff/member/reset-password',
  input: v.object(memberField),
  output: v.object({ password: v.string(), expiresAt: v.number() }),
  errors: [...memberWrite.errors, 'staff.member_on_trial'],
} satisfies StaffCall;

/** Without a `sessionId`, it ends every session. */
export const staffLogOutMember = {
  ...memberWrite,
  path: '/wps/staff/member/log-out',
  input: v.object({ ...memberField, sessionId: v.optional(Uuid) }),
  output: v.object({ ended: v.number() }),
} satisfies StaffCall;

export const staffMakeAgent = {
  ...memberWrite,
  path: '/wps/staff/member/make-agent',
  roles: ['admin'],
  input: v.object({
    ...memberField,
    /** Without it, the agent gets a random code. */
    code: v.optional(
      v.pipe(v.string(), v.check(isAffiliateCode, 'expected 1 to 32 letters, digits, _ or -'), v.toUpperCase()),
    ),
    senior: v.optional(v.boolean(), false),
  }),
  output: v.object({ agentCode: v.string() }),
  errors: [...memberWrite.errors, 'staff.agent_already', 'staff.agent_needs_password', 'staff.agent_code_taken'],
} satisfies StaffCall;

/** What the member's own export holds, with their pictures, but for the lists that `staffMemberExportList` pages through. */
export const staffMemberExport = {
  ...memberRead,
  path: '/wps/staff/member/export',
  limit: { queue: 'exports', hourly: 'exports' },
  input: v.object(memberField),
  output: v.record(v.string(), v.unknown()),
} satisfies StaffCall;

export const staffMemberExportList = {
  ...memberRead,
  path: '/wps/staff/member/export-list',
  localized: true,
  limit: { queue: 'exports', hourly: 'exportPages' },
  input: v.object({ ...memberField, ...languageField, ...cursorField, list: v.picklist(EXPORTED_LISTS) }),
  output: v.object({ ...nextField, rows: v.array(v.unknown()) }),
} satisfies StaffCall;

/** Does what a member's own closing does. `confirmation` must be the member's username. */
export const staffEraseMember = {
  ...memberWrite,
  path: '/wps/staff/member/erase',
  roles: ['admin'],
  input: v.object({ ...memberField, confirmation: text(64) }),
  output: v.null(),
  errors: [...memberWrite.errors, 'staff.wrong_confirmation', 'security.demo_account'],
} satisfies StaffCall;
