import { subDays } from 'date-fns/subDays';
import { and, desc, eq, inArray, lt, ne, sql } from 'drizzle-orm';
import { IMPORT_KEPT_DAYS } from '#contract/staff/import-limits.ts';
import type { Import } from '#contract/staff/imports.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { deleteInBatches } from '#server/platform/jobs/batches.ts';
import { DAILY, defineJob } from '#server/platform/jobs/job.ts';
import { sendJob } from '#server/platform/jobs/queue.ts';
import { storable } from '../calls/log-call.ts';
import type { OfficeContext, StaffInput } from '../calls/staff-handlers.ts';
import { storePieces, wholeFiles } from './import-files.ts';
import { assertMayImport, kindsFor } from './import-roles.ts';
import { runImport } from './run-import.ts';
import { imports, type ImportRow } from './tables.ts';

const MAX_LISTED = 50;
/** For each staff account. An unfinished import holds its files. */
const MAX_UNFINISHED = 10;

async function describe({ db }: OfficeContext, row: ImportRow): Promise<Import> {
  const { staffId: _, updatedAt, ...shown } = row;
  const { hasFile, pictureNames } = await wholeFiles(db, row);
  return { ...shown, hasFile, pictureCount: pictureNames.length, updatedAt: updatedAt.toISOString() };
}

const byId = ({ db }: OfficeContext, id: string) => db.select().from(imports).where(eq(imports.id, id));

function permitted({ staff }: OfficeContext, [row]: ImportRow[]) {
  if (!row) throw new Refusal('staff.not_found', 'There is no such import.');
  assertMayImport(staff, row.kind);
  return row;
}

const lock = async (context: OfficeContext, id: string) => permitted(context, await byId(context, id).for('update'));
const isStarted = ({ state }: ImportRow) => state === 'applying' || state === 'done';

async function lockUnstarted(context: OfficeContext, id: string) {
  const row = await lock(context, id);
  if (isStarted(row)) throw new Refusal('staff.import_started', 'The import has been applied, or is being applied.');
  return row;
}

async function update({ db, now }: OfficeContext, row: ImportRow, change: Partial<ImportRow>) {
  const values = { ...change, progress: null, wasOutdated: false, updatedAt: now() };
  await db.update(imports).set(values).where(eq(imports.id, row.id));
  return { ...row, ...values };
}

export async function listImports({ db, staff }: OfficeContext) {
  const kinds = kindsFor(staff.role);
  const { id, kind, fileName, author, state, updatedAt } = imports;
  const rows = await db
    .select({ id, kind, fileName, author, state, updatedAt })
    .from(imports)
    .where(inArray(kind, kinds))
    .orderBy(sql`${state} = 'done'`, desc(updatedAt))
    .limit(MAX_LISTED);
  return { kinds, imports: rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() })) };
}

export async function readImportState({ id }: StaffInput<'staffImport'>, context: OfficeContext) {
  const row = permitted(context, await byId(context, id));
  const described = await describe(context, row);
  if (row.state === 'checking' || row.state === 'applying') context.hurryJob(runImport.name);
  return described;
}

export async function createImport(given: StaffInput<'staffCreateImport'>, context: OfficeContext) {
  const { db, staff, now } = context;
  assertMayImport(staff, given.kind, given.choices);
  const others = and(eq(imports.staffId, staff.id), ne(imports.state, 'done'), ne(imports.id, given.id));
  if ((await db.$count(imports, others)) >= MAX_UNFINISHED) {
    throw new Refusal('staff.too_many_imports', `You have ${MAX_UNFINISHED} unfinished imports. Discard one first.`);
  }
  await db
    .insert(imports)
    .values({ ...storable(given), staffId: staff.id, author: staff.username, updatedAt: now() })
    .onConflictDoNothing();
  return describe(context, await lock(context, given.id));
}

export async function uploadPieces({ id, pieces, bytes }: StaffInput<'staffUploadImport'>, context: OfficeContext) {
  const row = await lockUnstarted(context, id);
  const buffers = await Promise.all(bytes.map(async (blob) => Buffer.from(await blob.arrayBuffer())));
  const given = storable(pieces).map((piece, index) => ({ ...piece, bytes: buffers[index] ?? Buffer.alloc(0) }));
  await storePieces(context.db, id, given);
  const fileName = given.findLast(({ isPicture }) => !isPicture)?.name ?? row.fileName;
  await update(context, row, { fileName, state: 'uploading', revision: row.revision + 1 });
  return null;
}

export async function checkImport(given: StaffInput<'staffCheckImport'>, context: OfficeContext) {
  const { id, kind, choices, language = 'en' } = storable(given);
  const row = await lockUnstarted(context, id);
  assertMayImport(context.staff, kind, choices);
  const report = kind === row.kind ? row.report : null;
  const change = { kind, choices, language, report, state: 'checking', revision: row.revision + 1 } as const;
  const described = await describe(context, await update(context, row, change));
  if (!described.hasFile) throw new Refusal('staff.import_incomplete', 'The file has not arrived whole.');
  await sendJob(context.db, runImport, { id });
  return described;
}

export async function applyImport({ id, revision }: StaffInput<'staffApplyImport'>, context: OfficeContext) {
  const { staff, db } = context;
  const row = await lock(context, id);
  assertMayImport(staff, row.kind, row.choices);
  // Ending raises the revision by one. So this is a second click, or a repeat after a lost answer.
  if (isStarted(row) && row.revision === revision + Number(row.state === 'done')) return describe(context, row);
  if (row.revision !== revision)
    throw new Refusal('staff.edited_meanwhile', 'The import has changed since it was read.');
  if (row.state !== 'checked' || row.report?.problemCount !== 0) {
    throw new Refusal('staff.import_not_ready', 'Only a file that has been checked, and has no problems, is applied.');
  }
  await sendJob(db, runImport, { id });
  return describe(
    context,
    await update(context, row, { state: 'applying', staffId: staff.id, author: staff.username }),
  );
}

/** A job that is applying it finds the row gone, and rolls back. */
export async function discardImport({ id }: StaffInput<'staffDiscardImport'>, context: OfficeContext) {
  const found = await byId(context, id).for('update');
  if (found.length === 0) return null;
  const { state, kind, fileName } = permitted(context, found);
  context.log.arguments = { kind, file: fileName };
  if (state === 'done') throw new Refusal('staff.import_done', 'The import has already been applied.');
  await context.db.delete(imports).where(eq(imports.id, id));
  return null;
}

export const deleteOldImports = defineJob({
  name: 'staff.delete-old-imports',
  schedule: DAILY,
  run: (context) => deleteInBatches(context, imports, lt(imports.updatedAt, subDays(context.now(), IMPORT_KEPT_DAYS))),
});
