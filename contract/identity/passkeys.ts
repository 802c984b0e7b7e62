import * as v from 'valibot';
import { IdempotencyKey } from '../core/amounts.ts';
import { guardedWrite, repeatableWrite } from '../core/call-kinds.ts';
import type { Call } from '../core/call.ts';
import { captchaFields, Password, sessionFields } from './account-fields.ts';
import { SessionGrant } from './session.ts';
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
} from './webauthn.ts';

// Each step of WebAuthn takes two calls: one gives the browser's options, and the next takes the browser's answer.

const owner = { password: v.optional(Password, '') };
const OWNER_ERRORS = ['modify.old.wrong', 'modify.login_again', 'passkey.expired'] as const;

/** It stores nothing, so a login form may ask for it ahead of a tap. */
export const passkeyLoginOptions = {
  method: 'GET',
  path: '/wps/passkey/login/options',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'safe',
  flag: 'SECPRIV',
  input: v.object(originField),
  output: RequestOptions,
  errors: ['passkey.wrong_address'],
} satisfies Call;

/** The login for members and agents alike. A challenge works once. */
export const passkeyLogin = {
  method: 'POST',
  path: '/wps/passkey/login',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  flag: 'SECPRIV',
  limit: { address: 'logins', captchaLifts: true },
  input: v.object({
    ...Assertion.entries,
    ...captchaFields,
    ...sessionFields,
    /** A random secret. With it and a new signature, a retry gets the session of a try whose answer was lost. */
    attemptKey: v.optional(IdempotencyKey),
  }),
  output: SessionGrant,
  errors: [...ASSERTION_ERRORS, 'login.account_disabled', 'captcha.wrong'],
} satisfies Call;

export const addPasskeyOptions = {
  ...guardedWrite,
  path: '/wps/passkey/add/options',
  flag: 'SECPRIV',
  input: v.object({ ...owner, ...originField }),
  output: CreationOptions,
  errors: [...OWNER_ERRORS, 'passkey.wrong_address', 'passkey.too_many'],
} satisfies Call;

/** The passkey is named after the device. */
export const addPasskey = {
  ...repeatableWrite,
  path: '/wps/passkey/add',
  flag: 'SECPRIV',
  input: Attestation,
  output: v.null(),
  errors: ATTESTATION_ERRORS,
} satisfies Call;

export const renamePasskey = {
  ...repeatableWrite,
  path: '/wps/passkey/rename',
  flag: 'SECPRIV',
  input: v.object({ id: CredentialId, name: PasskeyName }),
  output: v.null(),
  errors: ['passkey.unknown'],
} satisfies Call;

export const removePasskey = {
  ...guardedWrite,
  path: '/wps/passkey/remove',
  flag: 'SECPRIV',
  input: v.object({ ...owner, id: CredentialId }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'security.last_way_in'],
} satisfies Call;

export const confirmWithPasskeyOptions = {
  ...repeatableWrite,
  path: '/wps/passkey/confirm/options',
  flag: 'SECPRIV',
  input: v.object(originField),
  output: RequestOptions,
  errors: ['passkey.wrong_address', 'passkey.unknown'],
} satisfies Call;

/** For 10 minutes, this session may send the `confirmation` wherever a call asks for the present password. */
export const confirmWithPasskey = {
  ...repeatableWrite,
  path: '/wps/passkey/confirm',
  retry: 'never',
  flag: 'SECPRIV',
  input: Assertion,
  output: Confirmation,
  errors: ASSERTION_ERRORS,
} satisfies Call;
