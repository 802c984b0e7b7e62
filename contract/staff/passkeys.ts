import * as v from 'valibot';
import { text } from '../core/fields.ts';
import {
  Assertion,
  ASSERTION_ERRORS,
  Attestation,
  ATTESTATION_ERRORS,
  Confirmation,
  CreationOptions,
  CredentialId,
  originField,
  PasskeyName,
  RequestOptions,
} from '../identity/webauthn.ts';
import { checksPassword } from './own-account.ts';
import { Password, StaffMember } from './session.ts';
import { STAFF_ROLES, staffLoginStep, staffWrite, type StaffCall } from './staff-call.ts';

const credentials = { username: text(64), password: Password };
const ownWrite = { ...staffWrite, roles: STAFF_ROLES } as const;
const OWNER_ERRORS = ['staff.demo_account', 'modify.old.wrong', 'passkey.expired'] as const;

export const staffPasskeyLoginOptions = {
  ...staffLoginStep,
  path: '/wps/staff/login/passkey/options',
  input: v.object({ ...credentials, ...originField }),
  output: RequestOptions,
  errors: ['login.wrong_credentials', 'passkey.wrong_address', 'passkey.unknown'],
} satisfies StaffCall;

/** As `staffLogin`, with a passkey in place of the code. */
export const staffPasskeyLogin = {
  ...staffLoginStep,
  path: '/wps/staff/login/passkey',
  input: v.object({ ...credentials, ...Assertion.entries }),
  output: StaffMember,
  errors: ['login.wrong_credentials', ...ASSERTION_ERRORS],
} satisfies StaffCall;

export const staffInvitationPasskeyOptions = {
  ...staffLoginStep,
  path: '/wps/staff/invite/passkey/options',
  input: v.object({ token: text(128), password: Password, ...originField }),
  output: CreationOptions,
  errors: ['staff.invitation_invalid', 'passkey.wrong_address', 'register.password_length', 'register.password_common'],
} satisfies StaffCall;

/** As `staffAcceptInvitation`, with a passkey in place of the authenticator app. */
export const staffAcceptInvitationWithPasskey = {
  ...staffLoginStep,
  path: '/wps/staff/invite/passkey',
  input: v.object({ token: text(128), password: Password, ...Attestation.entries }),
  output: v.object({ recoveryCodes: v.array(v.string()) }),
  errors: ['staff.invitation_invalid', 'register.password_length', 'register.password_common', ...ATTESTATION_ERRORS],
} satisfies StaffCall;

export const staffAddPasskeyOptions = {
  ...checksPassword,
  path: '/wps/staff/me/passkey/add/options',
  input: v.object({ password: Password, ...originField }),
  output: CreationOptions,
  errors: [...OWNER_ERRORS, 'passkey.wrong_address', 'passkey.too_many'],
} satisfies StaffCall;

export const staffAddPasskey = {
  ...ownWrite,
  path: '/wps/staff/me/passkey/add',
  input: Attestation,
  output: v.null(),
  errors: ATTESTATION_ERRORS,
} satisfies StaffCall;

export const staffRenamePasskey = {
  ...ownWrite,
  path: '/wps/staff/me/passkey/rename',
  input: v.object({ id: CredentialId, name: PasskeyName }),
  output: v.null(),
  errors: ['passkey.unknown'],
} satisfies StaffCall;

export const staffRemovePasskey = {
  ...checksPassword,
  path: '/wps/staff/me/passkey/remove',
  input: v.object({ id: CredentialId, password: Password }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'security.last_way_in'],
} satisfies StaffCall;

export const staffConfirmWithPasskeyOptions = {
  ...ownWrite,
  path: '/wps/staff/me/passkey/confirm/options',
  logged: false,
  input: v.object(originField),
  output: RequestOptions,
  errors: ['passkey.wrong_address', 'passkey.unknown'],
} satisfies StaffCall;

/** For 10 minutes, this session may send the `confirmation` wherever a call asks for the present password. */
export const staffConfirmWithPasskey = {
  ...ownWrite,
  path: '/wps/staff/me/passkey/confirm',
  input: Assertion,
  output: Confirmation,
  errors: ASSERTION_ERRORS,
} satisfies StaffCall;
