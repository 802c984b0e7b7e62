import { bigint, boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns.ts';

/** One row for each backup that was completed. Rotation deletes the row with the file. */
export const backups = pgTable('backups', {
  id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
  /** The moment that the backup shows. */
  madeAt: instant('made_at').notNull(),
  file: text('file').notNull(),
  bytes: bigint('bytes', { mode: 'number' }).notNull(),
  isScheduled: boolean('is_scheduled').notNull(),
});
