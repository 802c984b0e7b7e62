import { pgTable, text } from 'drizzle-orm/pg-core';
import { secretText } from '../encryption/secret-text.ts';

/** Made at the first start, and shared by every replica. */
export const gatewayKeys = pgTable('gateway_keys', {
  purpose: text('purpose').primaryKey(),
  /** PKCS #8, as PEM. */
  privateKey: secretText('private_key').notNull(),
});
