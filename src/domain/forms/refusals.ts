import * as v from 'valibot';
import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { secondsInMinute } from 'date-fns/constants';
import type { Failure } from '#contract/core/answer.ts';
import { PATTERN_IDS, type FieldProblem, type PatternId } from '#contract/identity/field-rules.ts';
import type { RegisterField } from '#contract/identity/register-form.ts';
import { GatewayError } from '#src/data/client.ts';
import { failureText, refusal, type AppErrorCode } from '#src/domain/failure-text.ts';
import { REFUSAL_TEXTS } from './refusal-texts.ts';

const Detail = v.partial(
  v.object({
    captcha: v.boolean(),
    field: v.string(),
    retryAfter: v.number(),
    problem: v.variant('kind', [
      v.object({ kind: v.literal('required') }),
      v.object({
        kind: v.literal('pattern'),
        id: v.fallback(v.picklist(PATTERN_IDS), 'text'),
        min: v.number(),
        max: v.number(),
      }),
      v.object({ kind: v.literal('underAge'), minimumAge: v.number() }),
    ]),
  }),
);

export const detailOf = ({ detail }: Failure) => v.parse(v.fallback(Detail, {}), detail);

/** An error for a check that the app made itself. It is displayed like a refusal from the gateway. */
export const localRefusal = (code: AppErrorCode) => new GatewayError(refusal(code));

/** The fields that a refusal can point at. */
export type RefusedField = RegisterField | 'oldPassword' | 'newPassword' | 'code';

const FIELD_OF_CODE: Record<string, string | undefined> = {
  'captcha.required': 'captcha',
  'captcha.wrong': 'captcha',
  'mobile.invalid': 'mobileNum',
  'mobile.country_unsupported': 'mobileNum',
  'mobile.code_wrong': 'verificationCode',
  'login.account_unknown': 'mobileNum',
  'register.username_taken': 'username',
  'register.mobile_taken': 'mobileNum',
  'register.password_common': 'password',
  'register.password_length': 'password',
  'register.affiliate_invalid': 'affiliateCode',
  'modify.old.wrong': 'oldPassword',
  'modify.new.old.same': 'newPassword',
  'social.code_wrong': 'code',
} satisfies Partial<Record<AppErrorCode, RefusedField>>;

export const fieldOfFailure = (failure: Failure) => detailOf(failure).field ?? FIELD_OF_CODE[failure.code ?? ''];

export function patternText(id: PatternId, min: number, max: number): string {
  const range = min === max ? String(min) : `${min}–${max}`;
  const texts = {
    username: msg`Use ${range} English letters, digits or _.`,
    password: msg`Use ${range} characters.`,
    text: msg`Use ${range} characters.`,
    digits: msg`Use ${range} digits.`,
    alphanumeric: msg`Use ${range} English letters or digits.`,
    code: msg`Use ${range} English letters, digits, _ or -.`,
    name: msg`Use ${range} letters, with no digits.`,
    handle: msg`Use ${range} English letters, digits or _ . @ + -`,
    email: msg`That is not an email address.`,
    mobile: msg`That is not a mobile number.`,
    birthday: msg`Give a date from 1900 on, such as 1990-04-13.`,
  } satisfies Record<PatternId, unknown>;
  return i18n._(texts[id]);
}

export function problemText(problem: FieldProblem | undefined): string | undefined {
  if (!problem) return undefined;
  if (problem.kind === 'pattern') return patternText(problem.id, problem.min, problem.max);
  if (problem.kind === 'required') return i18n._(msg`Please fill this in.`);
  const { minimumAge } = problem;
  return i18n._(msg`You must be ${minimumAge} or older.`);
}

/** Like `failureText`, but covers every code and uses the refusal's detail. */
export function refusalText(failure: Failure): string {
  const { problem, retryAfter } = detailOf(failure);
  if (retryAfter === undefined) return problemText(problem) ?? failureText(failure, REFUSAL_TEXTS);
  const [count, unit] =
    retryAfter < 2 * secondsInMinute
      ? [retryAfter, 'second' as const]
      : [retryAfter / secondsInMinute, 'minute' as const];
  const when = new Intl.RelativeTimeFormat(i18n.locales).format(Math.ceil(count), unit);
  return i18n._(msg`Too many tries. Try again ${when}.`);
}
