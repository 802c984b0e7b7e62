import { boolean, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type {
  ImportChoices,
  ImportKind,
  ImportProgress,
  ImportReport,
  ImportState,
  Mapping,
} from '#contract/staff/import-fields.ts';
import { bytes, instant } from '#server/platform/db/columns.ts';

export const imports = pgTable('imports', {
  id: uuid('id').primaryKey(),
  kind: text('kind').$type<ImportKind>().notNull(),
  fileName: text('file_name').notNull(),
  /** The staff account that started it, and later the one that applied it. */
  staffId: uuid('staff_id').notNull(),
  author: text('author').notNull(),
  state: text('state').$type<ImportState>().notNull().default('uploading'),
  revision: integer('revision').notNull().default(0),
  choices: jsonb('choices').$type<ImportChoices>().notNull(),
  language: text('language').notNull().default('en'),
  wasOutdated: boolean('was_outdated').notNull().default(false),
  progress: jsonb('progress').$type<ImportProgress>(),
  report: jsonb('report').$type<ImportReport>(),
  updatedAt: instant('updated_at').notNull(),
});
export type ImportRow = typeof imports.$inferSelect;

/** The files of an import that is not done, in the pieces in which they came. */
export const importPieces = pgTable(
  'import_pieces',
  {
    importId: uuid('import_id')
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    isPicture: boolean('is_picture').notNull(),
    name: text('name').notNull(),
    fileSize: integer('file_size').notNull(),
    offset: integer('byte_offset').notNull(),
    bytes: bytes('bytes').notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.isPicture, table.name, table.offset] })],
);

export const importMappings = pgTable(
  'import_mappings',
  {
    kind: text('kind').$type<ImportKind>().notNull(),
    name: text('name').notNull(),
    mapping: jsonb('mapping').$type<Mapping>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.name] })],
);
