import { bigint, index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/db/columns.ts';
import { memberReference } from '../members/tables.ts';

/** What is kept of a passkey, whether it is a member's or a staff account's. */
export const passkeyColumns = () => ({
  /** The credential's id, in Base64url. */
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  /** The host name that it was made for, which WebAuthn calls the relying party's id. */
  host: text('host').notNull(),
  /** A COSE key, in Base64url. */
  publicKey: text('public_key').notNull(),
  /** The authenticator's count of signatures. A passkey that syncs between devices leaves it at 0. */
  counter: bigint('counter', { mode: 'number' }).notNull(),
  transports: text('transports').array().notNull(),
  createdAt: instant('created_at').notNull(),
  lastUsedAt: instant('last_used_at'),
});

export const passkeys = pgTable('passkeys', { ...passkeyColumns(), memberId: memberReference() }, (table) => [
  index('passkeys_member').on(table.memberId),
]);

export type Passkey = Omit<typeof passkeys.$inferSelect, 'memberId'>;
