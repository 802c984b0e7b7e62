import type * as v from 'valibot';
import { readAnswer, type Outcome } from '#contract/answer.ts';
import { FairnessView, SessionView, SpinResult, type SpinRequest } from '../shared/protocol.ts';
import { launch } from './launch.ts';

const TIMEOUT_MS = 12_000;

async function call<Schema extends v.GenericSchema>(
  method: 'GET' | 'POST',
  path: string,
  schema: Schema,
  body?: object,
): Promise<Outcome<v.InferOutput<Schema>>> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${import.meta.env.BASE_URL}api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${encodeURI(launch.token)}`, 'Content-Type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
      credentials: 'omit',
      signal: timeout.signal,
    });
    return readAnswer(schema, response, await response.text());
  } catch {
    return { ok: false, failure: { kind: timeout.signal.aborted ? 'timeout' : 'offline' } };
  } finally {
    clearTimeout(timer);
  }
}

export const api = {
  openSession: () => call('POST', 'session', SessionView),
  spin: (request: SpinRequest) => call('POST', 'spin', SpinResult, request),
  fairness: () => call('GET', 'fairness', FairnessView),
  setClientSeed: (clientSeed: string) => call('POST', 'fairness/client-seed', FairnessView, { clientSeed }),
  rotateServerSeed: () => call('POST', 'fairness/rotate', FairnessView),
};

/** `crypto.randomUUID` is missing from Chrome 90 and from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
