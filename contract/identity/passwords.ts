import * as v from 'valibot';
import type { Call } from '../core/call.ts';
import { languageField, text } from '../core/fields.ts';
import { captchaFields, dialingCodeField, firebaseFields, optionalText, Password } from './account-fields.ts';

const NEW_PASSWORD_ERRORS = ['register.password_length', 'register.password_common', 'modify.new.old.same'] as const;

/** Keeps this session, clears its `firstTimeLogin`, and ends every other one. */
export const changePassword = {
  method: 'POST',
  path: '/wps/security/password-change-v2',
  moduleId: 'COMM3',
  access: 'registered',
  cache: 'live',
  retry: 'never',
  encrypted: true,
  openAtFirstLogin: true,
  limit: { bySession: true },
  input: v.object({
    /** At first login, the temporary password. Empty for an account that has none yet. A passkey's confirmation serves too. */
    oldPassword: v.optional(Password, ''),
    newPassword: Password,
    confirmNewPassword: Password,
    /** An earlier try got no answer. This one then succeeds too if the new password is in force already. */
    isRetry: v.optional(v.boolean(), false),
  }),
  output: v.null(),
  errors: [
    ...NEW_PASSWORD_ERRORS,
    'register.password_mismatch',
    'modify.old.wrong',
    'modify.login_again',
    'passkey.expired',
  ],
} satisfies Call;

/** Mails a temporary password. The answer is the same whether or not the account exists. */
export const resetByEmail = {
  method: 'POST',
  path: '/wps/security/resetByEmail',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  form: true,
  localized: true,
  flag: 'CHNGPASSMAIL3',
  limit: { address: 'resets' },
  input: v.object({ ...languageField, username: v.pipe(text(254), v.trim()), email: v.pipe(text(320), v.trim()) }),
  output: v.null(),
} satisfies Call;

/** Ends every session. A refused password leaves the code good for another try. */
export const resetByPhone = {
  method: 'POST',
  path: '/wps/security/resetByPhone',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  encrypted: true,
  flag: 'CHNGPASSVERIF3',
  limit: { address: 'resets', captchaLifts: true },
  input: v.object({
    newPassword: Password,
    mobileNum: text(32),
    verificationCode: optionalText(64),
    ...dialingCodeField,
    ...firebaseFields,
    ...captchaFields,
  }),
  output: v.null(),
  errors: [
    ...NEW_PASSWORD_ERRORS,
    'captcha.wrong',
    'login.account_unknown',
    'login.account_disabled',
    'mobile.invalid',
    'mobile.country_unsupported',
    'mobile.code_wrong',
    'mobile.token_invalid',
    'mobile.check_failed',
  ],
} satisfies Call;
