import * as v from 'valibot';
import { text } from '../core/fields.ts';

export const IMPORT_KINDS = [
  'games',
  'vendors',
  'classifications',
  'promotions',
  'promotion-tabs',
  'announcements',
  'banners',
  'help',
  'missions',
  'ticket-types',
  'ticket-codes',
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** `failed` is a fault of the server. A file with problems is `checked`. */
export const ImportState = v.picklist(['uploading', 'checking', 'checked', 'applying', 'done', 'failed']);
export type ImportState = v.InferOutput<typeof ImportState>;

/** How to read one source's files. These are the options of `lantern import`. */
export const Mapping = v.object({
  /** From a heading of the file to a column. An empty column skips the heading. */
  map: v.optional(v.pipe(v.record(text(1000), text(100)), v.maxEntries(500))),
  /** From a column to the value that every row gets. */
  set: v.optional(v.pipe(v.record(text(100), text(2000)), v.maxEntries(100))),
  createVendors: v.optional(v.boolean()),
  dates: v.optional(v.picklist(['day-first', 'month-first'])),
  encoding: v.optional(text(40)),
  sheet: v.optional(text(200)),
});
export type Mapping = v.InferOutput<typeof Mapping>;

/** `replace` deletes rows, so it is chosen each time and never saved in a mapping. */
export const ImportChoices = v.object({ ...Mapping.entries, replace: v.optional(v.boolean()) });
export type ImportChoices = v.InferOutput<typeof ImportChoices>;

/** `total` is 0 for a step that cannot be counted. */
export const ImportProgress = v.object({
  step: v.picklist(['reading', 'converting', 'comparing', 'pictures', 'rows']),
  done: v.number(),
  total: v.number(),
});
export type ImportProgress = v.InferOutput<typeof ImportProgress>;

/**
 * `GET` with an import's `id` gives its progress in that gateway, or null. It is no staff call, since those need the
 * database, and the embedded one answers nobody while rows are stored.
 */
export const IMPORT_PROGRESS_PATH = '/wps/staff/imports/progress';

const Remark = v.object({ row: v.optional(v.number()), message: v.string(), option: v.optional(v.string()) });
const Values = v.optional(v.record(v.string(), v.unknown()));

/** What an import would do, or did. Its lists of rows are cut short, and its counts are whole. */
export const ImportReport = v.object({
  columns: v.array(
    v.object({
      theirs: v.string(),
      ours: v.nullable(v.string()),
      nearMiss: v.optional(v.string()),
      example: v.string(),
    }),
  ),
  knownColumns: v.array(
    v.object({ name: v.string(), isRequired: v.boolean(), choices: v.optional(v.array(v.string())) }),
  ),
  sheets: v.array(v.string()),
  warnings: v.array(Remark),
  warningCount: v.number(),
  problems: v.array(Remark),
  problemCount: v.number(),
  added: v.number(),
  changed: v.number(),
  removed: v.number(),
  unchanged: v.number(),
  newVendors: v.array(v.string()),
  changes: v.array(
    v.object({
      action: v.picklist(['add', 'change', 'remove']),
      row: v.optional(v.number()),
      key: v.string(),
      label: v.string(),
      before: Values,
      after: Values,
    }),
  ),
});
export type ImportReport = v.InferOutput<typeof ImportReport>;
