import * as v from 'valibot';
import { NoInput } from '../core/fields.ts';
import { StaffMember } from './session.ts';
import { STAFF_ROLES, staffRead, staffWrite, type StaffCall } from './staff-call.ts';

export const StaffName = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(/^[a-z0-9][a-z0-9_.-]{0,31}$/, 'expected up to 32 Latin letters, digits, dots, dashes or underscores'),
);

const Role = v.picklist(STAFF_ROLES);

export const ListedAccount = v.object({
  ...StaffMember.entries,
  state: v.picklist(['active', 'invited', 'expired']),
  invitationExpiresAt: v.nullable(v.string()),
  lastLoginAt: v.nullable(v.string()),
  /** It works only on the gateway's own machine, and ends with the demo. */
  isDemo: v.boolean(),
  /** It is one of the demo's two accounts, which have a known password and no authenticator. */
  hasDemoLogin: v.boolean(),
});
export type ListedAccount = v.InferOutput<typeof ListedAccount>;

export const Invitation = v.object({ username: v.string(), role: Role, link: v.string(), expiresAt: v.string() });
export type Invitation = v.InferOutput<typeof Invitation>;

export const staffAccountList = {
  ...staffRead,
  path: '/wps/staff/accounts/list',
  roles: ['admin'],
  input: NoInput,
  output: v.object({ accounts: v.array(ListedAccount) }),
} satisfies StaffCall;

export const staffInviteAccount = {
  ...staffWrite,
  path: '/wps/staff/accounts/invite',
  roles: ['admin'],
  input: v.object({ username: StaffName, role: Role }),
  output: Invitation,
  errors: ['staff.name_taken'],
} satisfies StaffCall;

export const staffChangeRole = {
  ...staffWrite,
  path: '/wps/staff/accounts/role',
  roles: ['admin'],
  /** `from` is the role that the caller saw. */
  input: v.object({ username: StaffName, from: Role, role: Role }),
  output: v.null(),
  errors: ['staff.not_found', 'staff.edited_meanwhile', 'staff.last_admin', 'staff.demo_limited'],
} satisfies StaffCall;

/** It takes away the password, the authenticator, the passkeys and the sessions, and gives a new invitation. */
export const staffResetAccount = {
  ...staffWrite,
  path: '/wps/staff/accounts/reset',
  roles: ['admin'],
  input: v.object({ username: StaffName }),
  output: Invitation,
  errors: ['staff.not_found', 'staff.own_account', 'staff.demo_account', 'staff.demo_limited'],
} satisfies StaffCall;

export const staffRemoveAccount = {
  ...staffWrite,
  path: '/wps/staff/accounts/remove',
  roles: ['admin'],
  input: v.object({ username: StaffName }),
  output: v.null(),
  errors: ['staff.not_found', 'staff.last_admin', 'staff.demo_limited'],
} satisfies StaffCall;
