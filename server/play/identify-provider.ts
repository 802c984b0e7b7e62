import { createPublicKey, verify, type KeyObject } from 'node:crypto';
import { PROVIDER_HEADER, SIGNATURE_HEADER } from '#contract/play/wallet-protocol.ts';
import type { Callers } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Identify } from '#server/platform/http/route-call.ts';

declare module '#server/platform/http/handlers.ts' {
  interface Callers {
    vendor: { provider: string };
  }
}

/** Reading a key takes longer than checking a signature, so each is read once. */
const keys = new Map<string, KeyObject>();

function keyOf(pem: string) {
  const key = keys.get(pem) ?? createPublicKey(pem);
  keys.set(pem, key);
  return key;
}

/** The signature covers the raw bytes, and is checked before they are parsed. */
export const identifyProvider: Identify<Callers['vendor']> = async (c, _, { providers }) => {
  const provider = providers.get(c.req.header(PROVIDER_HEADER) ?? '');
  const signature = Buffer.from(c.req.header(SIGNATURE_HEADER) ?? '', 'base64');
  if (!provider || !verify('sha256', Buffer.from(await c.req.arrayBuffer()), keyOf(provider.publicKey), signature)) {
    throw new Refusal('wallet.bad_signature', 'The provider is unknown, or the signature does not match the body.');
  }
  return { caller: { provider: provider.id } };
};
