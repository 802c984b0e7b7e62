import { i18n } from '@lingui/core';
import ky, { TimeoutError } from 'ky';
import { readAnswer, type Failure } from '#contract/core/answer.ts';
import { BACKGROUND_HEADER } from '#contract/core/background-header.ts';
import { callUrl, hasBody, type InputOf, type OutputOf } from '#contract/core/call.ts';
import type { StaffCall } from '#contract/staff/staff-call.ts';
import { unattended } from './stream.ts';

const TIMEOUT_MS = 30_000;

export class CallFailure extends Error {
  readonly failure: Failure;

  /** `message` is the gateway's own, in English. */
  constructor(failure: Failure, message = '') {
    super(message);
    this.failure = failure;
  }
}

export const refusalCode = (error: unknown) => (error instanceof CallFailure ? error.failure.code : undefined);

/** Makes a staff call, and throws a `CallFailure` unless it succeeds. The input of an upload is a `FormData`. */
export async function ask<C extends StaffCall>(call: C, input: InputOf<C> | FormData, signal?: AbortSignal) {
  const body = input instanceof FormData ? { body: input } : hasBody(call) && { json: input };
  const headers = unattended.is && call.method === 'GET' ? { [BACKGROUND_HEADER]: '1' } : {};
  let response, text;
  try {
    const options = { method: call.method, timeout: TIMEOUT_MS, retry: 0, throwHttpErrors: false, signal };
    response = await ky(callUrl(call, input, i18n.locale), { ...options, headers, ...body });
    text = await response.text();
  } catch (error) {
    throw new CallFailure({ kind: error instanceof TimeoutError ? 'timeout' : 'offline' });
  }
  const outcome = readAnswer(call.output, response, text);
  if (outcome.ok) return outcome.value as OutputOf<C>;
  const { message } = outcome.failure.kind === 'refused' ? (JSON.parse(text) as { message?: string }) : {};
  throw new CallFailure(outcome.failure, message);
}
