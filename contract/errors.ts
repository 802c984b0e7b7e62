import type { FieldProblem } from './field-rules.ts';

/** Every refusal that a gateway may send, with its HTTP status. */
export const errorStatus = {
  'request.invalid': 400,
  'request.not_found': 404,
  'request.too_large': 413,
  'request.undecryptable': 400,
  'request.rate_limited': 429,
  'server.error': 500,
  'site.maintenance': 503,
  'site.region_restricted': 403,
  'session.required': 401,
  'session.expired': 401,
  'access.feature_off': 403,
  'access.trial_refused': 403,
  'access.agents_only': 403,
  'access.password_change_required': 403,
  'captcha.required': 400,
  'captcha.wrong': 400,
  'mobile.invalid': 400,
  'mobile.country_unsupported': 400,
  'mobile.code_wrong': 400,
  'mobile.token_invalid': 400,
  'mobile.send_failed': 502,
  'mobile.check_failed': 502,
  'login.wrong_credentials': 401,
  'login.account_disabled': 403,
  'login.account_unknown': 404,
  'login.not_member': 403,
  'login.not_agent': 403,
  'register.username_invalid': 400,
  'register.username_taken': 409,
  'register.password_length': 400,
  'register.password_common': 400,
  'register.password_mismatch': 400,
  'register.field_invalid': 400,
  'register.under_age': 400,
  'register.mobile_taken': 409,
  'register.affiliate_invalid': 400,
  'register.referrer_invalid': 400,
  'modify.old.wrong': 400,
  'modify.new.old.same': 400,
  'modify.login_again': 403,
  'social.denied': 403,
  'social.failed': 502,
  'social.expired': 410,
  'social.code_wrong': 400,
  'game.not_found': 404,
  'game.unavailable': 503,
  'game.no_free_play': 400,
  'game.favourites_full': 409,
  'promotion.not_found': 404,
  'promotion.not_offered': 409,
  'reward.already_applied': 409,
  'reward.remarks_required': 400,
  'reward.remarks_too_long': 400,
  'reward.picture_required': 400,
  'reward.too_many_pictures': 400,
  'reward.picture_type': 415,
  'reward.picture_too_large': 413,
  'reward.picture_pixels': 413,
  'reward.picture_damaged': 400,
  'reward.picture_not_found': 404,
  'announcement.not_found': 404,
  'chat.message_empty': 400,
  'chat.message_too_long': 400,
  'chat.key_reused': 409,
  'wallet.bad_signature': 401,
  'wallet.token_invalid': 401,
  'wallet.token_expired': 401,
  'wallet.wrong_currency': 400,
  'wallet.insufficient_funds': 402,
  'wallet.transaction_conflict': 409,
  'wallet.bet_unknown': 404,
  'wallet.bet_rolled_back': 409,
  'wallet.bet_paid': 409,
} as const;

export type ErrorCode = keyof typeof errorStatus;

/** What a refusal's `value` may hold. */
export interface RefusalDetail {
  /** On a refused login: whether the next try needs a solved captcha. */
  captcha?: boolean;
  /** The payload field at fault. */
  field?: string;
  /** With `register.field_invalid`: what `checkField` found. */
  problem?: FieldProblem;
  /** With `request.rate_limited`: seconds to wait, as in the `Retry-After` header. */
  retryAfter?: number;
}
