import { integer, pgTable, text } from 'drizzle-orm/pg-core';

/** One row, once `LANTERN_SECRET` has been set. It holds the key of the encrypted columns, encrypted with that secret. */
export const dataKeys = pgTable('data_keys', {
  id: integer('id').primaryKey(),
  salt: text('salt').notNull(),
  encryptedKey: text('encrypted_key').notNull(),
});
