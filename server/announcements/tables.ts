import { boolean, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Popup } from '#contract/announcements.ts';
import { articleColumns, localizedText, periodColumns } from '../content/columns.ts';
import { instant } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

export const announcements = pgTable('announcements', {
  ...articleColumns(),
  ...periodColumns(),
  /** PL is for everyone, PU is a login popup, and A is for agents. */
  type: text('type').$type<'PL' | 'PU' | 'A'>().notNull().default('PL'),
  popular: boolean('popular').notNull().default(false),
  // These four are a popup's.
  execution: text('execution').$type<Popup['execution']>().notNull().default('A'),
  imageUrl: text('image_url').notNull().default(''),
  linkage: text('linkage').notNull().default(''),
  action: localizedText('action').default({}),
});

/** No foreign key: a mark outlasts a row that is deleted and written again, as the demo's are. */
export const announcementReads = pgTable(
  'announcement_reads',
  {
    memberId: memberReference(),
    announcementId: text('announcement_id').notNull(),
    readAt: instant('read_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.announcementId] })],
);
