import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { StaffRole } from '#contract/staff/staff-call.ts';
import { passkeyColumns } from '#server/identity/passkeys/tables.ts';
import { instant, isDemo } from '#server/platform/db/columns.ts';
import { secretText } from '#server/platform/encryption/secret-text.ts';

export const staffAccounts = pgTable('staff_accounts', {
  id: uuid('id').primaryKey().defaultRandom(),
  username: text('username').notNull().unique(),
  role: text('role').$type<StaffRole>().notNull(),
  /** Null until the invitation has been accepted. */
  passwordHash: text('password_hash'),
  /** The authenticator's key, in Base32. It is empty for an account that joined with a passkey instead. */
  totpKey: secretText('totp_key'),
  /** The time step of the latest code that was accepted. No code of that step or an earlier one works again. */
  totpStep: integer('totp_step').notNull().default(0),
  recoveryCodeHashes: text('recovery_code_hashes').array().notNull().default([]),
  /** Set while the account waits for its invitation to be accepted. */
  invitationHash: text('invitation_hash').unique(),
  invitationExpiresAt: instant('invitation_expires_at'),
  /** The invitation is the one that a start printed for the first admin. */
  isFirstInvitation: boolean('is_first_invitation').notNull().default(false),
  lastLoginAt: instant('last_login_at'),
  createdAt: instant('created_at').notNull(),
  /** The row stays, since notes and the log refer to it. */
  removedAt: instant('removed_at'),
  /** One of the demo's two accounts, or an account that a demo account invited. */
  isDemo: isDemo(),
});

export type StaffAccount = typeof staffAccounts.$inferSelect;

export const staffSessions = pgTable('staff_sessions', {
  tokenHash: text('token_hash').primaryKey(),
  staffId: uuid('staff_id')
    .notNull()
    .references(() => staffAccounts.id, { onDelete: 'cascade' }),
  createdAt: instant('created_at').notNull(),
  lastSeenAt: instant('last_seen_at').notNull(),
});

export const staffPasskeys = pgTable(
  'staff_passkeys',
  {
    ...passkeyColumns(),
    staffId: uuid('staff_id')
      .notNull()
      .references(() => staffAccounts.id, { onDelete: 'cascade' }),
  },
  (table) => [index('staff_passkeys_owner').on(table.staffId)],
);
