import * as v from 'valibot';
import { NoInput } from '../core/fields.ts';
import { ListedPasskey } from '../identity/passkey-list.ts';
import { PasswordLength } from './invitations.ts';
import { Password } from './session.ts';
import { STAFF_ROLES, staffRead, staffWrite, type StaffCall } from './staff-call.ts';

export const checksPassword = {
  ...staffWrite,
  roles: STAFF_ROLES,
  slow: true,
  limit: { queue: 'passwords', hourly: 'passwordChecks' },
} as const;

export const staffOwnAccount = {
  ...staffRead,
  path: '/wps/staff/me',
  roles: STAFF_ROLES,
  input: NoInput,
  output: v.object({
    hasDemoLogin: v.boolean(),
    recoveryCodesLeft: v.number(),
    passwordLength: PasswordLength,
    passkeys: v.array(ListedPasskey),
  }),
} satisfies StaffCall;

/** It ends the account's other sessions. */
export const staffChangePassword = {
  ...checksPassword,
  path: '/wps/staff/me/password',
  input: v.object({ oldPassword: Password, newPassword: Password }),
  output: v.null(),
  errors: [
    'staff.demo_account',
    'modify.old.wrong',
    'modify.new.old.same',
    'passkey.expired',
    'register.password_length',
    'register.password_common',
  ],
} satisfies StaffCall;

export const staffRenewRecoveryCodes = {
  ...checksPassword,
  path: '/wps/staff/me/recoveryCodes',
  input: v.object({ password: Password }),
  output: v.object({ recoveryCodes: v.array(v.string()) }),
  errors: ['staff.demo_account', 'modify.old.wrong', 'passkey.expired'],
} satisfies StaffCall;
