import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Failure } from '#contract/answer.ts';
import type { ErrorCode } from '#contract/errors.ts';
import { GatewayError } from '#src/data/client.ts';
import { isMissingChunk } from '#src/platform/missing-chunks.ts';

/** `wallet.*` refusals go to game providers, never to the app. */
export type AppErrorCode = Exclude<ErrorCode, `wallet.${string}`>;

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
  'register.username_invalid': msg`That cannot be a username.`,
  'register.username_taken': msg`That username is taken.`,
  'register.password_length': msg`That password is too short or too long.`,
  'register.password_common': msg`That password is too common. Choose another.`,
  'register.password_mismatch': msg`The passwords do not match.`,
  'register.field_invalid': msg`Something in the request was not valid. Check it and try again.`,
  'register.under_age': msg`You are not old enough to sign up.`,
  'register.mobile_taken': msg`That number already has an account.`,
  'register.affiliate_invalid': msg`That invitation code is not valid.`,
  'register.referrer_invalid': msg`We do not know that referrer.`,
  'request.undecryptable': msg`Something went wrong. Please try again.`,
  'request.rate_limited': msg`Too many tries. Please wait a while.`,
  'access.feature_off': msg`This feature is not available at the moment.`,
  'access.trial_refused': msg`Please log in with an actual account to use this.`,
  'access.agents_only': msg`This is for agents only.`,
  'access.password_change_required': msg`Please change your password first.`,
  'captcha.required': msg`Type the digits in the picture.`,
  'captcha.wrong': msg`Those digits were wrong. Try the new picture.`,
  'mobile.invalid': msg`That is not a mobile number.`,
  'mobile.country_unsupported': msg`We cannot take numbers from that country.`,
  'mobile.code_wrong': msg`That code is wrong or has expired.`,
  'mobile.token_invalid': msg`That code is wrong or has expired.`,
  'mobile.send_failed': msg`The SMS could not be sent. Please try again.`,
  'mobile.check_failed': msg`The code could not be checked. Please try again.`,
  'login.account_unknown': msg`No account has that number.`,
  'login.not_member': msg`This is an agent’s account. Use the agent login.`,
  'login.not_agent': msg`This is not an agent’s account. Use the member login.`,
  'modify.old.wrong': msg`That is not your current password.`,
  'modify.new.old.same': msg`The new password must differ from the old one.`,
  'modify.login_again': msg`Log out and in again, then set your password.`,
  'social.denied': msg`The login was cancelled.`,
  'social.failed': msg`That service could not log you in. Please try again.`,
  'social.expired': msg`That login took too long. Please start again.`,
  'social.code_wrong': msg`That code is wrong or has expired.`,
  'promotion.not_found': msg`This promotion has ended.`,
  'promotion.not_offered': msg`This promotion cannot be taken up in that way.`,
  'reward.already_applied': msg`You have already applied for this reward.`,
  'reward.remarks_required': msg`Please write your remarks.`,
  'reward.remarks_too_long': msg`Remarks can be up to 140 characters.`,
  'reward.picture_required': msg`Please add at least one picture.`,
  'reward.too_many_pictures': msg`You can add up to 3 pictures.`,
  'reward.picture_type': msg`Only JPG and PNG pictures can be sent.`,
  'reward.picture_too_large': msg`Each picture can be up to 5 MB.`,
  'reward.picture_pixels': msg`That picture has too many pixels. Choose a smaller one.`,
  'reward.picture_damaged': msg`That picture could not be read. Choose another.`,
  'reward.picture_not_found': msg`That picture is not available.`,
  'announcement.not_found': msg`This announcement has been taken down.`,
  'chat.message_empty': msg`Write a message first.`,
  'chat.message_too_long': msg`A message can be up to 1,000 characters.`,
  'chat.key_reused': msg`Something went wrong. Please try again.`,
  'game.not_found': msg`This game is no longer in the lobby.`,
  'game.no_free_play': msg`This game has no free play.`,
  'game.favourites_full': msg`Your favourites are full. Remove one first.`,
  'game.unavailable': msg`This game cannot be opened at the moment.`,
};

const BY_KIND: Record<Failure['kind'], MessageDescriptor> = {
  offline: msg`No connection. Check your network and try again.`,
  timeout: msg`The network is too slow to answer. Please try again.`,
  malformed: msg`We could not reach the site. If this is public wi-fi, sign in to it first.`,
  refused: msg`Something went wrong. Please try again.`,
};

export const asFailure = (error: unknown): Failure =>
  error instanceof GatewayError ? error : { kind: isMissingChunk(error) ? 'offline' : 'refused' };

export const refusal = (code: AppErrorCode): Failure => ({ kind: 'refused', code });

/** What to tell the user. Call it while rendering, so that it follows the language. */
export function failureText({ kind, code = '' }: Failure): string {
  return i18n._(Object.keys(BY_CODE).includes(code) ? BY_CODE[code as AppErrorCode] : BY_KIND[kind]);
}
