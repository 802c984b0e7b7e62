import { randomBytes } from 'node:crypto';
import { PASSKEY_VALID_MS } from '#contract/identity/webauthn.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { markUsed } from '#server/platform/limits/used-keys.ts';
import type { Services } from '#server/platform/services.ts';
import { isSigned, sign } from '#server/platform/signatures.ts';

// Challenges and confirmations are signed and not stored, so a login form that nobody uses costs no write.

/** What a challenge is for, and whose it is. */
export type Purpose = readonly string[];

const signedText = (purpose: Purpose, terms: string) => `passkey:${JSON.stringify(purpose)}:${terms}`;

export function issueChallenge(services: Services, purpose: Purpose) {
  const terms = `${services.now().getTime() + PASSKEY_VALID_MS}.${randomBytes(16).toString('base64url')}`;
  return `${terms}.${sign(services, signedText(purpose, terms))}`;
}

const expired = () => new Refusal('passkey.expired', 'The challenge or confirmation is used, too old, or not ours.');

function assertLive(services: Services, purpose: Purpose, challenge: string) {
  const [, terms = '', expiry, signature = ''] = /^((\d+)\.[\w-]+)\.([\w-]+)$/.exec(challenge) ?? [];
  const isLive = Number(expiry) > services.now().getTime();
  if (!isLive || !isSigned(services, signedText(purpose, terms), signature)) throw expired();
}

export async function spendChallenge(services: Services, purpose: Purpose, challenge: string) {
  assertLive(services, purpose, challenge);
  // Twice its life, since the replicas' clocks may differ.
  if (!(await markUsed(services, { key: ['passkey', challenge], keepMs: 2 * PASSKEY_VALID_MS }))) throw expired();
}

const PREFIX = 'passkey.';

/** It can be used more than once, because a change of email address asks for the password in two calls. */
export const issueConfirmation = (services: Services, session: string) => ({
  confirmation: PREFIX + issueChallenge(services, ['confirmed', session]),
});

export const assertConfirmation = (services: Services, session: string, confirmation: string) =>
  assertLive(services, ['confirmed', session], confirmation.slice(PREFIX.length));
