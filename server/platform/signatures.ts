import { createHmac, timingSafeEqual, type KeyObject } from 'node:crypto';
import type { Services } from './services.ts';
import { sha256 } from './tokens.ts';

type Signer = Pick<Services, 'envelopeKey'>;

/** Exporting the key is slow, so each key's secret is derived once. */
const secrets = new WeakMap<KeyObject, string>();

/** Gives 22 characters of Base64url, the same on every replica. A text must start with its purpose. */
export function sign({ envelopeKey: { privateKey } }: Signer, text: string) {
  const secret = secrets.get(privateKey) ?? sha256(privateKey.export({ type: 'pkcs8', format: 'der' }));
  secrets.set(privateKey, secret);
  return createHmac('sha256', secret).update(text).digest('base64url').slice(0, 22);
}

export function isSigned(signer: Signer, text: string, signature: string) {
  const [given, expected] = [Buffer.from(signature), Buffer.from(sign(signer, text))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}
