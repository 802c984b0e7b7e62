import { credentialsAtom } from '#src/data/context.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { store } from '#src/lib/store.ts';

/** The keys of the requests whose fate is unknown, by member and wish. They outlive the screen that sent them. */
const undecided = new Map<string, string>();

// `randomUUID` needs a secure context, and Chrome 92.
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Sends under a key that stays the same until the gateway has given its verdict, so a retry cannot double it. */
export async function sendOnce<Value>(wish: string, request: (idempotencyKey: string) => Promise<Value>) {
  const name = `${store.get(credentialsAtom)?.owner}:${wish}`;
  const isRetry = undecided.has(name);
  const key = undecided.get(name) ?? newKey();
  undecided.set(name, key);
  try {
    const value = await request(key);
    undecided.delete(name);
    return value;
  } catch (error) {
    const { kind, code } = asFailure(error);
    // The refusal of a retry, in maintenance say, tells nothing of the first try.
    if (kind === 'refused' && code !== 'server.error' && !isRetry) undecided.delete(name);
    throw error;
  }
}
