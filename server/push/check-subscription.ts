import { ECDH } from 'node:crypto';
import type { Subscription } from '#contract/push/subscription-fields.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { isLoopback } from '#server/platform/config/values.ts';
import { featureOff } from '#server/platform/flags.ts';
import { Refusal } from '#server/platform/http/refusal.ts';

const POINT_BYTES = 65;
const AUTH_BYTES = 16;

/** A port counts as a part of the host. Plain HTTP is for a listed host on loopback alone. */
export function isKnownEndpoint({ push }: Config, endpoint: string) {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  const isSecure = url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url.hostname));
  const isListed = (host: string) => (host.startsWith('*.') ? url.host.endsWith(host.slice(1)) : url.host === host);
  return isSecure && push.hosts.some(isListed);
}

function isPoint(key: Buffer) {
  try {
    return key.length === POINT_BYTES && Boolean(ECDH.convertKey(key, 'prime256v1'));
  } catch {
    return false;
  }
}

/** Refuses a subscription to which nothing could or may be sent, and returns its columns. */
export function checkedSubscription(config: Config, { endpoint, keys }: Subscription) {
  if (!config.push.enabled) throw featureOff('push.enabled');
  if (!isKnownEndpoint(config, endpoint))
    throw new Refusal('request.invalid', 'subscription.endpoint: expected an address on one of push.hosts.');
  if (!isPoint(Buffer.from(keys.p256dh, 'base64url')) || Buffer.from(keys.auth, 'base64url').length !== AUTH_BYTES)
    throw new Refusal('request.invalid', 'subscription.keys: expected a P-256 key and a secret of 16 bytes.');
  return { endpoint, ...keys };
}
