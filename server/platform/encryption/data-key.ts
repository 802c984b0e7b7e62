import { randomBytes, scryptSync } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { Secrets } from '../config/secrets.ts';
import { AdvisoryLock } from '../db/advisory-locks.ts';
import type { Db } from '../db/database.ts';
import { OperatorError } from '../operator-error.ts';
import { everySecond, printProgress } from '../progress.ts';
import { createCipher, KEY_BYTES } from './cipher.ts';
import { encryptRows } from './encrypt-rows.ts';
import { refuseWithoutSecret, setColumnCipher } from './secret-text.ts';
import { dataKeys } from './tables.ts';

// The columns are encrypted with a random data key, and only that key with LANTERN_SECRET. A new secret therefore
// rewrites one row, and the replicas that are running carry on.

type StoredKey = typeof dataKeys.$inferSelect;

const cipherOfSecret = (secret: string, salt: string) => createCipher(scryptSync(secret, salt, KEY_BYTES));

function wrap(key: Buffer, secret: string): StoredKey {
  const salt = randomBytes(16).toString('base64');
  return { id: 1, salt, encryptedKey: cipherOfSecret(secret, salt).encrypt(key.toString('base64')) };
}

function unwrap({ salt, encryptedKey }: StoredKey, { LANTERN_SECRET, LANTERN_OLD_SECRET }: Secrets) {
  for (const secret of [LANTERN_SECRET, LANTERN_OLD_SECRET]) {
    if (!secret) continue;
    const cipher = cipherOfSecret(secret, salt);
    try {
      return { key: Buffer.from(cipher.decrypt(encryptedKey), 'base64'), isOld: secret !== LANTERN_SECRET };
    } catch {
      // It is not this secret.
    }
  }
  throw new OperatorError(
    LANTERN_OLD_SECRET
      ? "Neither LANTERN_SECRET nor LANTERN_OLD_SECRET is the secret that encrypted the database's keys."
      : "LANTERN_SECRET is not the secret that encrypted the database's keys. To change it, give the earlier one as LANTERN_OLD_SECRET.",
  );
}

/** For a gateway's start. A first secret encrypts the existing rows, and a new one takes the old one's place. */
export async function applySecret(db: Db, secrets: Secrets) {
  const secret = secrets.LANTERN_SECRET;
  const key = await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${AdvisoryLock.dataKey})`);
    const [stored] = await tx.select().from(dataKeys);
    if (!secret) return stored && refuseWithoutSecret();
    if (stored) {
      const opened = unwrap(stored, secrets);
      if (opened.isOld) await tx.update(dataKeys).set(wrap(opened.key, secret));
      return opened.key;
    }
    const fresh = randomBytes(KEY_BYTES);
    await tx.insert(dataKeys).values(wrap(fresh, secret));
    await encryptRows(tx, createCipher(fresh), everySecond(printProgress));
    return fresh;
  });
  setColumnCipher(key && createCipher(key));
}

/** Gives `plain` for a database without a data key, and `locked` when there is no secret to try. A wrong one is refused. */
export async function readDataKey(db: Db, secrets: Secrets): Promise<Buffer | 'plain' | 'locked'> {
  const [stored] = await db.select().from(dataKeys);
  if (!stored) return 'plain';
  return secrets.LANTERN_SECRET ? unwrap(stored, secrets).key : 'locked';
}

/**
 * For a command, which must not change the encryption under a running gateway. Without the secret it is refused only
 * when it reads or writes an encrypted column, so that a backup needs none.
 */
export async function unlockColumns(db: Db, secrets: Secrets) {
  const key = await readDataKey(db, secrets);
  if (key === 'locked') setColumnCipher({ encrypt: refuseWithoutSecret, decrypt: refuseWithoutSecret });
  else setColumnCipher(key === 'plain' ? undefined : createCipher(key));
}
