import * as v from 'valibot';
import type { Call } from '../core/call.ts';
import { text } from '../core/fields.ts';
import {
  captchaFields,
  dialingCodeField,
  firebaseFields,
  optionalText,
  Password,
  retryFields,
  sessionFields,
} from './account-fields.ts';
import { SessionGrant } from './session.ts';

const LOGIN_ERRORS = [
  'login.wrong_credentials',
  'login.account_disabled',
  'login.account_unknown',
  'captcha.required',
  'captcha.wrong',
  'mobile.invalid',
  'mobile.country_unsupported',
  'mobile.code_wrong',
  'mobile.token_invalid',
  'mobile.check_failed',
] as const;

/** The login for members. */
export const login = {
  method: 'POST',
  path: '/wps/session/login',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  encrypted: true,
  limit: { address: 'logins', captchaLifts: true },
  idempotency: 'session',
  input: v.object({
    /** A username or a mobile number. With `firebase` it may be empty, like the password. */
    username: text(254),
    /** The password, or with `sms` the code. */
    password: Password,
    type: v.optional(v.picklist(['username', 'sms', 'firebase']), 'username'),
    ...dialingCodeField,
    ...captchaFields,
    ...firebaseFields,
    /** Never trusted: the number comes from the token. */
    firebaseMobileNo: optionalText(32),
    ...sessionFields,
    ...retryFields,
  }),
  output: v.object({
    ...SessionGrant.entries,
    /** The member has a passkey, so the app must not store the password. */
    hasPasskey: v.optional(v.boolean()),
  }),
  errors: [...LOGIN_ERRORS, 'login.not_member'],
} satisfies Call;

/** The login for agents. */
export const agentLogin = {
  ...login,
  path: '/wps/session/agentLogin',
  errors: [...LOGIN_ERRORS, 'login.not_agent'],
} satisfies Call;
