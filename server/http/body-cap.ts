import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { BlankEnv } from 'hono/types';
import { Refusal } from './refusal.ts';

export const MAX_BODY_BYTES = 16 * 1024;

/** Refuses by the stated length where there is one, and otherwise as soon as too much has come. */
export async function capBody(c: Context<BlankEnv, string>, maxSize: number) {
  const onError = () => {
    throw new Refusal('request.too_large', `The body is larger than ${maxSize} bytes.`);
  };
  await bodyLimit({ maxSize, onError })(c, () => Promise.resolve());
}
