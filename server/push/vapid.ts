import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { getVapidHeaders } from 'web-push';
import type { Db } from '#server/platform/db/database.ts';
import { gatewayKeys } from '#server/platform/envelope/tables.ts';
import { HOUR_MS } from '#server/platform/time.ts';

declare module '#server/platform/services.ts' {
  interface Services {
    vapid: Vapid;
  }
}

/** How the site proves to a push service that a message is its own. */
export interface Vapid {
  /** An uncompressed P-256 point, in Base64url. */
  publicKey: string;
  authorization: (audience: string, contact: string) => string;
}

const PURPOSE = 'vapid';
const UNCOMPRESSED_POINT = Buffer.of(4);

function vapidFrom(pem: string): Vapid {
  const { x = '', y = '', d = '' } = createPrivateKey(pem).export({ format: 'jwk' });
  const point = [UNCOMPRESSED_POINT, Buffer.from(x, 'base64url'), Buffer.from(y, 'base64url')];
  const publicKey = Buffer.concat(point).toString('base64url');
  // Signing is slow, and Apple asks senders not to sign more often than hourly.
  const signed = new LRUCache<string, string>({ max: 500, ttl: 6 * HOUR_MS });
  return {
    publicKey,
    authorization(audience, contact) {
      const key = `${audience} ${contact}`;
      const header = signed.get(key) ?? getVapidHeaders(audience, contact, publicKey, d, 'aes128gcm').Authorization;
      signed.set(key, header, { noUpdateTTL: true });
      return header;
    },
  };
}

export async function loadVapid(db: Db): Promise<Vapid> {
  const [stored] = await db.select().from(gatewayKeys).where(eq(gatewayKeys.purpose, PURPOSE));
  if (stored) return vapidFrom(stored.privateKey);
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const privateKey = pair.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  // Replicas that start together each generate a key, and then all use the one that was stored first.
  await db.insert(gatewayKeys).values({ purpose: PURPOSE, privateKey }).onConflictDoNothing();
  return loadVapid(db);
}
