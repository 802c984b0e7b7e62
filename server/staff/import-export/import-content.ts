import { games, vendors } from '#server/catalogue/tables.ts';
import type { EventContext } from '#server/platform/events.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { applyImport } from './apply-import.ts';
import { knownColumns } from './columns.ts';
import { distinctChanges } from './distinct-changes.ts';
import type { OnProgress } from './import-options.ts';
import { MAX_LISTED, type ImportReport, type Remark } from './import-report.ts';
import { lockContent } from './kind.ts';
import { listChanges } from './list-changes.ts';
import { matchGames } from './match-games.ts';
import { planImport } from './plan-import.ts';
import type { ReadImport } from './read-import.ts';
import { warnOfRows } from './row-warnings.ts';
import { storedRows } from './slices.ts';

export { readImport, type ReadImport } from './read-import.ts';

type Context = Pick<EventContext, 'db' | 'config' | 'now'>;

/** Compares what was read with what is stored. It leaves `read` as it is, so a preview may be followed by the import. */
async function compare(context: Context, read: ReadImport) {
  const { kind, options, changes: given = [], hasItems } = read;
  const { languages, timeZone } = context.config.brand;
  const [problems, warnings] = [read.problems.copy(), read.warnings.copy()];
  const stored = read.changes ? await storedRows(context.db, kind) : [];
  const { changes, newVendors } =
    kind.table === games
      ? await matchGames(context, given, { stored, createVendors: options.createVendors, problems, warnings })
      : { changes: given, newVendors: [] };
  const distinct = distinctChanges(kind, changes, problems, warnings);
  // A bad row is left out of the changes, and must not look like one that is to be deleted.
  const replace = Boolean(options.replace) && problems.count === 0;
  const plan = await planImport(context, kind, distinct, { replace, problems, stored, newVendors });
  await warnOfRows(context, kind, plan.placed, plan.all, warnings);

  const allProblems = problems.list(hasItems);
  const report: ImportReport = {
    columns: read.columns,
    knownColumns: knownColumns(kind, languages),
    sheets: read.sheets,
    warnings: warnings.list(hasItems).slice(0, MAX_LISTED),
    warningCount: warnings.count,
    problems: allProblems.slice(0, MAX_LISTED),
    problemCount: problems.count,
    added: plan.added.length,
    changed: plan.changed.length,
    removed: plan.removed.length,
    unchanged: plan.unchanged,
    newVendors: newVendors.map(({ displayName }) => displayName),
    changes: listChanges(kind, plan, timeZone, options.language ?? languages[0]),
  };
  return { plan, newVendors, report, allProblems };
}

/** A skipped column is often why a value is missing, so the warnings about the whole file follow the problems. */
function refusalOf(problems: Remark[], { problemCount, warnings }: ImportReport) {
  const notes = warnings.flatMap(({ row, message }) => (row === undefined ? `Warning: ${message}` : []));
  const [first] = problems;
  if (first && first.row === undefined && problemCount === 1) return new OperatorError(first.message, notes);
  return new OperatorError(
    `Nothing was imported. The file has ${problemCount} ${problemCount === 1 ? 'problem' : 'problems'}:`,
    [...problems.map(({ message }) => message), ...notes],
  );
}

/** Says what an import would do. It writes nothing, needs no transaction, and lists problems in place of throwing. */
export const previewImport = async (context: Context, read: ReadImport) => (await compare(context, read)).report;

/** Stores all that was read, or throws an `OperatorError` that lists every problem. `context.db` must be a transaction. */
export async function importContent(
  context: Context,
  read: ReadImport,
  { dryRun = false, onProgress }: { dryRun?: boolean; onProgress?: OnProgress } = {},
): Promise<ImportReport> {
  await lockContent(context.db);
  const { plan, newVendors, report, allProblems } = await compare(context, read);
  if (allProblems.length > 0) throw refusalOf(allProblems, report);
  if (dryRun) return report;
  if (newVendors.length > 0) await context.db.insert(vendors).values(newVendors);
  await applyImport(context, read.kind, plan, read.pictureFolder, onProgress);
  return report;
}
