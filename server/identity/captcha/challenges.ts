import { randomBytes } from 'node:crypto';
import type { Services } from '#server/platform/services.ts';
import { isSigned, sign } from '#server/platform/signatures.ts';

// A challenge for a proof of work is signed and not stored, so issuing one needs no limit. A limit by address would
// let one person lock out everybody else at that address.

export function createChallenge(services: Services, bits: number, expiresAt: Date): string {
  const terms = [bits, expiresAt.getTime(), randomBytes(12).toString('base64url')].join('.');
  return `${terms}.${sign(services, `challenge:${terms}`)}`;
}

/** Returns `undefined` for an id that this site did not sign. */
export function readChallenge(services: Services, id: string) {
  const [, terms = '', bits, expiry, signature] = /^((\d+)\.(\d+)\.[\w-]+)\.([\w-]{22})$/.exec(id) ?? [];
  if (!signature || !isSigned(services, `challenge:${terms}`, signature)) return undefined;
  return { bits: Number(bits), expiresAt: new Date(Number(expiry)) };
}
