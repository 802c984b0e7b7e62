import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import type { ColumnCipher } from '#contract/play/studio-host.ts';

/** No key, seed or Base32 text starts like this, so an encrypted value can be told from a plain one. */
export const ENCRYPTED_PREFIX = 'enc1:';
/** One half encrypts, and the other makes the nonces. */
export const KEY_BYTES = 64;

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * AES-256-GCM, with a keyed hash of the value as its nonce. Equal values therefore stay equal in SQL, and a seed that
 * is copied into millions of rounds uses up one nonce.
 */
export function createCipher(key: Buffer): ColumnCipher {
  const [aesKey, nonceKey] = [key.subarray(0, KEY_BYTES / 2), key.subarray(KEY_BYTES / 2)];
  return {
    encrypt(value) {
      const nonce = createHmac('sha256', nonceKey).update(value).digest().subarray(0, NONCE_BYTES);
      const aes = createCipheriv('aes-256-gcm', aesKey, nonce);
      return (
        ENCRYPTED_PREFIX + Buffer.concat([nonce, aes.update(value), aes.final(), aes.getAuthTag()]).toString('base64')
      );
    },
    decrypt(stored) {
      const bytes = Buffer.from(stored.slice(ENCRYPTED_PREFIX.length), 'base64');
      const aes = createDecipheriv('aes-256-gcm', aesKey, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      aes.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([aes.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), aes.final()]).toString();
    },
  };
}
