import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Database } from './context.ts';
import { signingKeys } from './schema.ts';

/** The provider's PEM key pair, made on first use. When replicas race, the first insert wins and all read that one. */
export async function loadSigningKey(db: Database, providerId: string): Promise<typeof signingKeys.$inferSelect> {
  const [stored] = await db.select().from(signingKeys).where(eq(signingKeys.providerId, providerId));
  if (stored) return stored;

  const pair = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  await db
    .insert(signingKeys)
    .values({ providerId, ...pair })
    .onConflictDoNothing();
  return loadSigningKey(db, providerId);
}
