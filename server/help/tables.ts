import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { articleColumns } from '../content/columns.ts';

export const helpEntries = pgTable('help_entries', {
  ...articleColumns(),
  /** Makes this a sub-entry of that one. There is one level of them. */
  parentId: text('parent_id'),
  tag: text('tag').notNull().default(''),
  inFooter: boolean('in_footer').notNull().default(false),
  position: integer('position').notNull().default(0),
});
