import { boolean, date, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { RegisterMethod } from '#contract/identity/member.ts';
import { instant } from '#server/platform/db/columns.ts';
import { memberReference } from '../members/tables.ts';

export const sessions = pgTable(
  'sessions',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    tokenHash: text('token_hash').notNull().unique(),
    memberId: memberReference(),
    remembered: boolean('remembered').notNull(),
    homeScreen: boolean('home_screen').notNull().default(false),
    /** Read from the user agent, for the member's list of devices. */
    browser: text('browser').notNull().default(''),
    system: text('system').notNull().default(''),
    /** How the app was last opened, and the last day for which this session has recorded a visit. */
    device: text('device').$type<RegisterMethod>(),
    visitDay: date('visit_day'),
    /** Of the temporary password that opened this session, until the forced change is made. */
    temporaryPasswordHash: text('temporary_password_hash'),
    createdAt: instant('created_at').notNull(),
    lastSeenAt: instant('last_seen_at').notNull(),
    /** The row outlasts the session until then, because a device's notifications depend on it. */
    keptUntil: instant('kept_until'),
  },
  (table) => [index('sessions_member').on(table.memberId)],
);

export type Session = typeof sessions.$inferSelect;
