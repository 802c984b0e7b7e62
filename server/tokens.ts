import { createHash, randomBytes } from 'node:crypto';

export const sha256 = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex');

/** A bearer token and the hash that the database keeps in its place. */
export function createToken() {
  const token = randomBytes(32).toString('base64url');
  return { token, hash: sha256(token) };
}
