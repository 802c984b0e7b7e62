import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { PASSWORD_LENGTH, USERNAME_LENGTH } from '#contract/account-rules.ts';
import type { Failure } from '#contract/answer.ts';
import type { ErrorCode } from '#contract/errors.ts';
import { GatewayError } from '#src/data/client.ts';

/** `wallet.*` refusals go to game providers, never to the app. */
export type AppErrorCode = Exclude<ErrorCode, `wallet.${string}`>;

const lengthRule = {
  username: ({ min, max }: typeof USERNAME_LENGTH) => msg`Use ${min} to ${max} English letters, digits or _.`,
  password: ({ min, max }: typeof PASSWORD_LENGTH) => msg`Use ${min} to ${max} characters.`,
};

const BY_CODE: Record<AppErrorCode, MessageDescriptor> = {
  'request.invalid': msg`Something in the request was not valid. Check it and try again.`,
  'request.not_found': msg`This feature is not available at the moment.`,
  'request.too_large': msg`That is too much to send.`,
  'server.error': msg`The system is busy. Please try again.`,
  'site.maintenance': msg`The site is under maintenance. Please try again later.`,
  'site.region_restricted': msg`The site is not available in your region.`,
  'session.required': msg`Please log in first.`,
  'session.expired': msg`Your session has ended. Please log in again.`,
  'login.wrong_credentials': msg`The username or password is wrong.`,
  'login.account_disabled': msg`This account is disabled. Please contact support.`,
  'register.username_invalid': lengthRule.username(USERNAME_LENGTH),
  'register.username_taken': msg`That username is taken.`,
  'register.password_length': lengthRule.password(PASSWORD_LENGTH),
  'register.password_common': msg`That password is too common. Choose another.`,
  'register.password_mismatch': msg`The passwords do not match.`,
  'game.not_found': msg`This game is no longer in the lobby.`,
  'game.unavailable': msg`This game cannot be opened at the moment.`,
};

const BY_KIND: Record<Failure['kind'], MessageDescriptor> = {
  offline: msg`No connection. Check your network and try again.`,
  timeout: msg`The network is too slow to answer. Please try again.`,
  malformed: msg`We could not reach the site. If this is public wi-fi, sign in to it first.`,
  refused: msg`Something went wrong. Please try again.`,
};

export const asFailure = (error: unknown): Failure => (error instanceof GatewayError ? error : { kind: 'refused' });

export const refusal = (code: AppErrorCode): Failure => ({ kind: 'refused', code });

/** What to tell the user. Call it while rendering, so that it follows the language. */
export function failureText({ kind, code = '' }: Failure): string {
  return i18n._(code in BY_CODE ? BY_CODE[code as AppErrorCode] : BY_KIND[kind]);
}
