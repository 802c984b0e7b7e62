import type { Context } from 'hono';
import { errorStatus, type ErrorCode } from '#contract/errors.ts';

/** The gateway's "no". `message` is for developers: the app translates by the code. */
export class Refusal extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const refuse = (c: Context, code: ErrorCode, message: string) =>
  c.json({ success: false, errorCode: code, message }, errorStatus[code], { 'Cache-Control': 'no-store' });
