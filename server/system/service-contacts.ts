import { createCipheriv } from 'node:crypto';
import type { Config } from '../config/schema.ts';
import { sha256 } from '../tokens.ts';

/** The key is published beside the paths, and the IV derived, so that the status keeps its ETag on every replica. */
export function describeContacts({ brand, contacts = [] }: Config) {
  const serviceKey = sha256(`customer-service:${brand.merchantCode}`);
  const customerService = contacts.map(({ type, title, url }) => {
    const iv = sha256(url).slice(0, 32);
    const cipher = createCipheriv('aes-256-cbc', Buffer.from(serviceKey, 'hex'), Buffer.from(iv, 'hex'));
    const ciphertext = Buffer.concat([cipher.update(url, 'utf8'), cipher.final()]);
    return { csType: type, title, path: `${iv}:${ciphertext.toString('base64')}` };
  });
  return { serviceKey, customerService };
}
