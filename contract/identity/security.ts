import * as v from 'valibot';
import { guardedWrite, repeatableWrite, savedRead } from '../core/call-kinds.ts';
import type { Call } from '../core/call.ts';
import { languageField, NoInput, text, tolerantList } from '../core/fields.ts';
import { cursorField, nextField } from '../core/periods.ts';
import { SOCIAL_PROVIDERS } from '../core/whitelabel.ts';
import { dialingCodeField, firebaseFields, optionalText, Password } from './account-fields.ts';
import { startSocialLogin } from './social.ts';

// `setPaymentPassword` has no flag, because nobody could withdraw without it.

/**
 * The login password, or what `confirmWithPasskey` gave. An account that has no password may leave it empty within 10
 * minutes of logging in.
 */
const owner = { password: v.optional(Password, '') };
const OWNER_ERRORS = ['modify.old.wrong', 'modify.login_again', 'passkey.expired'] as const;

const Provider = v.picklist(SOCIAL_PROVIDERS);

export const Device = v.object({
  id: v.string(),
  /** Names such as "Safari" and "iPhone", or empty. */
  browser: v.string(),
  system: v.string(),
  homeScreen: v.boolean(),
  current: v.boolean(),
  lastSeenAt: v.number(),
});
export type Device = v.InferOutput<typeof Device>;

export const securityInfo = {
  ...savedRead,
  path: '/wps/security/info',
  flag: 'SECPRIV',
  input: NoInput,
  output: v.object({
    hasPassword: v.boolean(),
    hasPaymentPassword: v.boolean(),
    /** Partly hidden, or empty. */
    mobile: v.string(),
    email: v.string(),
    /** Whether a new number, or a new address, must be proved with a code. */
    provesMobile: v.boolean(),
    provesEmail: v.boolean(),
    /** Those that are linked, and those that can be. */
    socialAccounts: tolerantList(v.object({ provider: Provider, linked: v.boolean() })),
    devices: tolerantList(Device),
  }),
} satisfies Call;

/** The rule is registration's for `paymentPassword`. This also replaces one that was forgotten. */
export const setPaymentPassword = {
  ...guardedWrite,
  path: '/wps/security/paymentPassword',
  limit: { hourly: 'paymentPasswordChanges' },
  input: v.object({ ...owner, paymentPassword: Password }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'register.field_invalid'],
} satisfies Call;

/** The code comes from `sendSmsCode`, with the purpose `change`. */
export const changeMobile = {
  ...guardedWrite,
  path: '/wps/security/mobile',
  flag: 'SECPRIV',
  input: v.object({
    ...owner,
    ...dialingCodeField,
    ...firebaseFields,
    mobileNum: text(32),
    verificationCode: optionalText(64),
  }),
  output: v.null(),
  errors: [
    ...OWNER_ERRORS,
    'mobile.invalid',
    'mobile.country_unsupported',
    'mobile.code_wrong',
    'mobile.token_invalid',
    'mobile.check_failed',
    'register.mobile_taken',
  ],
} satisfies Call;

export const sendEmailCode = {
  ...guardedWrite,
  path: '/wps/security/emailCode',
  flag: 'SECPRIV',
  localized: true,
  input: v.object({ ...owner, ...languageField, email: text(320) }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'register.field_invalid', 'security.mail_failed'],
} satisfies Call;

export const changeEmail = {
  ...guardedWrite,
  path: '/wps/security/email',
  flag: 'SECPRIV',
  input: v.object({ ...owner, email: text(320), verificationCode: optionalText(64) }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'register.field_invalid', 'mobile.code_wrong'],
} satisfies Call;

/** As a social login, but the callback redirects to `/m/securityCenter`. */
export const startSocialLink = {
  ...guardedWrite,
  path: '/wps/security/social/start',
  flag: 'SECPRIV',
  input: v.object({ ...owner, provider: Provider }),
  output: startSocialLogin.output,
  errors: [...OWNER_ERRORS, 'social.failed'],
} satisfies Call;

export const finishSocialLink = {
  ...repeatableWrite,
  path: '/wps/security/social/finish',
  retry: 'never',
  flag: 'SECPRIV',
  input: v.object({ ticket: text(128), code: optionalText(32) }),
  output: v.object({ state: v.picklist(['pending', 'codeRequired', 'done']) }),
  errors: ['social.denied', 'social.failed', 'social.expired', 'social.code_wrong', 'security.identity_taken'],
} satisfies Call;

export const unlinkSocial = {
  ...guardedWrite,
  path: '/wps/security/social/unlink',
  flag: 'SECPRIV',
  input: v.object({ ...owner, provider: Provider }),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'security.last_way_in'],
} satisfies Call;

/** Without an `id` it ends every session but the caller's. */
export const logOutDevice = {
  ...repeatableWrite,
  path: '/wps/security/logOutDevice',
  flag: 'SECPRIV',
  limit: { bySession: true },
  input: v.object({ id: v.optional(v.pipe(v.string(), v.uuid())) }),
  output: v.null(),
} satisfies Call;

/** All that is kept about the member, but for the lists that `exportList` pages through. */
export const exportAccount = {
  ...guardedWrite,
  path: '/wps/security/export',
  flag: 'SECPRIV',
  limit: { queue: 'exports', hourly: 'exports' },
  input: v.object(owner),
  output: v.record(v.string(), v.unknown()),
  errors: OWNER_ERRORS,
} satisfies Call;

export const EXPORTED_LISTS = ['transactions', 'rounds'] as const;

/** 1,000 rows at a time, the latest first, back to the account's first day. */
export const exportList = {
  ...savedRead,
  path: '/wps/security/exportList',
  cache: 'live',
  localized: true,
  flag: 'SECPRIV',
  limit: { queue: 'exports', hourly: 'exportPages' },
  input: v.object({ ...languageField, ...cursorField, list: v.picklist(EXPORTED_LISTS) }),
  output: v.object({ ...nextField, rows: v.array(v.unknown()) }),
} satisfies Call;

/** Empties the balance, erases the member's personal data, and ends every session. */
export const closeAccount = {
  ...guardedWrite,
  path: '/wps/security/closeAccount',
  flag: 'SECPRIV',
  input: v.object(owner),
  output: v.null(),
  errors: [...OWNER_ERRORS, 'security.demo_account'],
} satisfies Call;
