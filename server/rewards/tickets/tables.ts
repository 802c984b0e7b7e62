import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { TicketKind, TicketPrize, TicketSource } from '#contract/rewards/ticket-terms.ts';
import { localizedText, periodColumns } from '#server/content/columns.ts';
import { memberReference } from '#server/identity/members/tables.ts';
import { instant, isDemo, money, serialId } from '#server/platform/db/columns.ts';
import { secretText } from '#server/platform/encryption/secret-text.ts';

const termsColumns = () => ({
  title: localizedText('title'),
  kind: text('kind').$type<TicketKind>().notNull(),
  prizes: jsonb('prizes').$type<TicketPrize[]>().notNull(),
});

/** What the operator defines. Promotions, missions, levels and codes name the type of the ticket that they give. */
export const ticketTypes = pgTable('ticket_types', {
  id: text('id').primaryKey(),
  ...termsColumns(),
  /** How long a ticket lasts from when it is given, or null if it never expires. */
  validDays: integer('valid_days'),
  isDemo: isDemo(),
});

export const ticketCodes = pgTable(
  'ticket_codes',
  {
    /** In capitals, without spaces or dashes. */
    code: text('code').primaryKey(),
    ticketType: text('ticket_type').notNull(),
    ...periodColumns(),
    /** How many members may redeem it, or null for any number. */
    maxUses: integer('max_uses'),
    isDemo: isDemo(),
  },
  (table) => [index('ticket_codes_latest').on(table.startsAt.desc().nullsFirst(), table.code)],
);

/** A member's ticket. Its terms are copied, so that a change to its type cannot change its odds. */
export const tickets = pgTable(
  'tickets',
  {
    id: serialId(),
    memberId: memberReference(),
    ticketType: text('ticket_type').notNull(),
    ...termsColumns(),
    source: text('source').$type<TicketSource>().notNull(),
    /** Names the occasion within its source, such as the code, so that it cannot give the member a second ticket. */
    sourceId: text('source_id').notNull(),
    /** Of a ticket from a code: its place among that code's uses, from 1. */
    codeUse: integer('code_use'),
    /** Secret until the ticket is used. */
    serverSeed: secretText('server_seed').notNull(),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at'),
    // Using the ticket sets these three.
    usedAt: instant('used_at'),
    clientSeed: text('client_seed'),
    amount: money('amount'),
  },
  (table) => [
    unique('tickets_once').on(table.memberId, table.source, table.sourceId),
    unique('tickets_code_use').on(table.sourceId, table.codeUse),
    check('tickets_used', sql`(${table.usedAt} is null) = (${table.amount} is null)`),
  ],
);
export type TicketRow = typeof tickets.$inferSelect;
