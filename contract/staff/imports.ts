import * as v from 'valibot';
import { languageField, NoInput, text } from '../core/fields.ts';
import { IMPORT_KINDS, ImportChoices, ImportProgress, ImportReport, ImportState, Mapping } from './import-fields.ts';
import { MAX_PIECES, PIECE_BYTES } from './import-limits.ts';
import { EDITORS, MAX_RECORD_BYTES } from './records.ts';
import { staffRead, staffWrite, type StaffCall } from './staff-call.ts';

// An import is kept in the database from its first byte, so any replica can go on with it and its page can be left.
// A job checks and applies it. Every write here may be repeated.

const Id = v.pipe(v.string(), v.uuid());
const Kind = v.picklist(IMPORT_KINDS);
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ListedImport = v.object({
  id: v.string(),
  kind: Kind,
  fileName: v.string(),
  author: v.string(),
  state: ImportState,
  updatedAt: v.string(),
});
export type ListedImport = v.InferOutput<typeof ListedImport>;

export const Import = v.object({
  ...ListedImport.entries,
  /** Goes up with each change of the files, the choices or the report. */
  revision: v.number(),
  choices: ImportChoices,
  /** The language of the report. */
  language: v.string(),
  /** The file that holds the rows has arrived whole. */
  hasFile: v.boolean(),
  pictureCount: v.number(),
  /** It was not applied, because the site's content had changed since its check. */
  wasOutdated: v.boolean(),
  progress: v.nullable(ImportProgress),
  /** While it is being checked, this is the report before. */
  report: v.nullable(ImportReport),
});
export type Import = v.InferOutput<typeof Import>;

/** A part of a file. A piece at offset 0 replaces the file of that name, or for the rows any earlier file. */
export const Piece = v.object({
  name: v.pipe(text(500), v.nonEmpty()),
  isPicture: v.boolean(),
  fileSize: Count,
  offset: Count,
});
export type Piece = v.InferOutput<typeof Piece>;

/** Nothing but the job's work changes the site, and the job writes that entry in the staff log. */
const importStep = { ...staffWrite, roles: EDITORS, logged: false } as const;

export const staffImports = {
  ...staffRead,
  path: '/wps/staff/imports/list',
  roles: EDITORS,
  input: NoInput,
  output: v.object({ kinds: v.array(Kind), imports: v.array(ListedImport) }),
} satisfies StaffCall;

export const staffImport = {
  ...staffRead,
  path: '/wps/staff/imports/read',
  roles: EDITORS,
  input: v.object({ id: Id }),
  output: Import,
  errors: ['staff.not_found'],
} satisfies StaffCall;

export const staffCreateImport = {
  ...importStep,
  path: '/wps/staff/imports/create',
  maxBodyBytes: MAX_RECORD_BYTES,
  input: v.object({ id: Id, kind: Kind, fileName: Piece.entries.name, choices: ImportChoices }),
  output: Import,
  errors: ['staff.too_many_imports'],
} satisfies StaffCall;

/** Small pieces pass a proxy's limit on a body, and none of them takes long on a slow line. */
export const staffUploadImport = {
  ...importStep,
  path: '/wps/staff/imports/upload',
  multipart: { files: 'bytes', maxBytes: PIECE_BYTES + 128 * 1024 },
  input: v.pipe(
    v.object({
      id: Id,
      /** A JSON list, with one item for each of `bytes`. */
      pieces: v.pipe(v.string(), v.parseJson(), v.array(Piece), v.maxLength(MAX_PIECES)),
      bytes: v.array(v.blob()),
    }),
    v.check(({ pieces, bytes }) => pieces.length === bytes.length, 'expected bytes for each piece'),
  ),
  output: v.null(),
  errors: ['staff.not_found', 'staff.import_started', 'staff.import_too_large'],
} satisfies StaffCall;

export const staffCheckImport = {
  ...importStep,
  path: '/wps/staff/imports/check',
  localized: true,
  maxBodyBytes: MAX_RECORD_BYTES,
  input: v.object({ id: Id, kind: Kind, choices: ImportChoices, ...languageField }),
  output: Import,
  errors: ['staff.not_found', 'staff.import_started', 'staff.import_incomplete'],
} satisfies StaffCall;

export const staffApplyImport = {
  ...importStep,
  path: '/wps/staff/imports/apply',
  input: v.object({ id: Id, revision: Count }),
  output: Import,
  errors: ['staff.not_found', 'staff.edited_meanwhile', 'staff.import_not_ready'],
} satisfies StaffCall;

/** Also stops an import that is being applied. */
export const staffDiscardImport = {
  ...staffWrite,
  path: '/wps/staff/imports/discard',
  roles: EDITORS,
  input: v.object({ id: Id }),
  output: v.null(),
  errors: ['staff.import_done'],
} satisfies StaffCall;

const MappingKey = v.object({ kind: Kind, name: v.pipe(text(60), v.trim(), v.nonEmpty()) });

export const staffImportMappings = {
  ...staffRead,
  path: '/wps/staff/imports/mappings/list',
  roles: EDITORS,
  input: v.object({ kind: Kind }),
  output: v.object({ mappings: v.array(v.object({ name: v.string(), mapping: Mapping })) }),
} satisfies StaffCall;

/** Replaces a mapping of the same kind and name. */
export const staffSaveImportMapping = {
  ...staffWrite,
  path: '/wps/staff/imports/mappings/save',
  roles: EDITORS,
  maxBodyBytes: MAX_RECORD_BYTES,
  input: v.object({ ...MappingKey.entries, mapping: Mapping }),
  output: v.null(),
  errors: ['staff.too_many_mappings'],
} satisfies StaffCall;

export const staffDeleteImportMapping = {
  ...staffWrite,
  path: '/wps/staff/imports/mappings/delete',
  roles: EDITORS,
  input: MappingKey,
  output: v.null(),
} satisfies StaffCall;
