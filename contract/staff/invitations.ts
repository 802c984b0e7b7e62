import * as v from 'valibot';
import { text } from '../core/fields.ts';
import { Password, StaffMember } from './session.ts';
import { staffLoginStep, type StaffCall } from './staff-call.ts';

/**
 * The page that an invitation's link opens, with the token after a `#`. It ends like a file's name, because the worker
 * of release 0.1.0 answers every other address under `/office` with the lobby.
 */
export const INVITATION_PAGE = '/office/invitation.link';

export const PasswordLength = v.object({ minLength: v.number(), maxLength: v.number() });
export type PasswordLength = v.InferOutput<typeof PasswordLength>;

export const Authenticator = v.object({ key: v.string(), uri: v.string() });
export type Authenticator = v.InferOutput<typeof Authenticator>;

/** It changes nothing. Each answer offers a new key, so whoever else has seen the link does not know the key in use. */
export const staffOpenInvitation = {
  ...staffLoginStep,
  path: '/wps/staff/invite/open',
  input: v.object({ token: text(128) }),
  output: v.object({
    account: StaffMember,
    passwordLength: PasswordLength,
    authenticator: Authenticator,
    /** It is the link that a start printed, so the site is still to be set up. */
    isFirstAdmin: v.optional(v.boolean()),
  }),
  errors: ['staff.invitation_invalid'],
} satisfies StaffCall;

/** It spends the invitation, and opens a session. */
export const staffAcceptInvitation = {
  ...staffLoginStep,
  path: '/wps/staff/invite/accept',
  input: v.object({
    token: text(128),
    password: Password,
    totpKey: v.pipe(v.string(), v.regex(/^[A-Z2-7]{32}$/)),
    code: text(64),
  }),
  output: v.object({ recoveryCodes: v.array(v.string()) }),
  errors: ['staff.invitation_invalid', 'staff.code_wrong', 'register.password_length', 'register.password_common'],
} satisfies StaffCall;
