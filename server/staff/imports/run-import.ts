import { eq } from 'drizzle-orm';
import type { ImportProgress, ImportReport } from '#contract/staff/import-fields.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { defineJob, type JobContext } from '#server/platform/jobs/job.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { loggedArguments, storable } from '../calls/log-call.ts';
import { importContent, previewImport, readImport, type ReadImport } from '../import-export/import-content.ts';
import { staffLog } from '../tables.ts';
import { deletePieces, openImportFile } from './import-files.ts';
import { officeTexts } from './office-texts.ts';
import { isStillAsked, Superseded, trackProgress } from './progress.ts';
import { imports, type ImportRow } from './tables.ts';

type Report = (progress: ImportProgress) => void;

const countsOf = ({ added, changed, removed, unchanged, newVendors }: ImportReport) => ({
  added,
  changed,
  removed,
  unchanged,
  ...(newVendors.length > 0 && { newVendors }),
});

async function settle({ db, now }: JobContext, row: ImportRow, outcome: Partial<ImportRow>) {
  const settled = await db
    .update(imports)
    .set({ ...outcome, revision: row.revision + 1, progress: null, updatedAt: now() })
    .where(isStillAsked(row))
    .returning({ id: imports.id });
  if (settled.length === 0) throw new Superseded();
}

function logApplying(db: Db, at: Date, row: ImportRow, outcome: Partial<typeof staffLog.$inferInsert>) {
  const { author: actor, staffId, kind, fileName: file, choices } = row;
  const given = loggedArguments({ kind, file, ...choices });
  return db
    .insert(staffLog)
    .values({ at, actor, staffId, command: 'imports/apply', arguments: given, memberIds: [], ...outcome });
}

async function withFile(
  context: JobContext,
  row: ImportRow,
  report: Report,
  work: (read: ReadImport) => Promise<void>,
) {
  report({ step: 'reading', done: 0, total: 0 });
  const file = await openImportFile(context.db, row);
  const options = { ...row.choices, language: row.language, texts: officeTexts(row.language) };
  const read = await readImport(context.config, row.kind, file, options, report);
  try {
    report({ step: 'comparing', done: 0, total: 0 });
    await work(read);
  } finally {
    await read.discard();
  }
}

const check = (context: JobContext, row: ImportRow, report: Report) =>
  withFile(context, row, report, async (read) =>
    settle(context, row, { state: 'checked', report: storable(await previewImport(context, read)) }),
  );

/** The rows, the import's state and the log's entry are one transaction, so a run that is repeated finds nothing to do. */
async function apply(context: JobContext, row: ImportRow, report: Report) {
  const store = (read: ReadImport) =>
    context.db.transaction(async (db) => {
      const done = storable(await importContent({ ...context, db }, read, { onProgress: report }));
      if (!row.report || JSON.stringify(countsOf(done)) !== JSON.stringify(countsOf(row.report))) {
        throw new OperatorError('The import would now do something else.');
      }
      await settle({ ...context, db }, row, { state: 'done', report: done });
      await deletePieces(db, row.id);
      await logApplying(db, context.now(), row, { after: countsOf(done) });
    });
  try {
    await withFile(context, row, report, store);
  } catch (error) {
    if (!(error instanceof OperatorError || error instanceof Refusal)) throw error;
    // The file passed its check, so the site has changed since then.
    await context.db.transaction(async (db) => {
      await settle({ ...context, db }, row, { state: 'checking', wasOutdated: true });
      const refusal = "The site's content changed after the file was checked.";
      await logApplying(db, context.now(), row, { refusal, refusalCode: 'staff.import_outdated' });
    });
  }
}

async function advance(context: JobContext, row: ImportRow) {
  const progress = trackProgress(context, row);
  try {
    await (row.state === 'applying' ? apply : check)(context, row, progress.report);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof Superseded) return;
    context.logError(error, { job: runImport.name });
    await context.db.update(imports).set({ state: 'failed', progress: null }).where(isStillAsked(row));
  } finally {
    await progress.end();
  }
}

/** Does what an import waits for. A site runs one at a time, which bounds the memory that imports take. */
export const runImport = defineJob({
  name: 'staff.run-import',
  retries: 3,
  async run(context, { id }: { id: string }): Promise<void> {
    for (;;) {
      const [row] = await context.db.select().from(imports).where(eq(imports.id, id));
      if (row?.state !== 'checking' && row?.state !== 'applying') return;
      await advance(context, row);
    }
  },
});
