import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { Config } from '#server/platform/config/schema.ts';
import type { EventContext } from '#server/platform/events.ts';
import { applyImport } from './apply-import.ts';
import { convertPictures } from './convert-pictures.ts';
import type { ImportFile, ImportOptions, OnProgress } from './import-options.ts';
import { MAX_LISTED, type ImportReport, type KnownColumn } from './import-report.ts';
import { lockContent, type Kind } from './kind.ts';
import { KINDS, type KindName } from './kinds.ts';
import { planImport, type Plan } from './plan-import.ts';
import { Problems } from './problems.ts';
import { readChanges } from './read-changes.ts';
import { readRecords } from './read-records.ts';
import { readText } from './read-text.ts';

type Context = Pick<EventContext, 'db' | 'config' | 'now'>;
export type ReadImport = Awaited<ReturnType<typeof readImport>>;

/**
 * Reads a file and converts its pictures. This is the slow part of an import, and needs no transaction. Give the result to
 * `previewImport` or `importContent`, and call its `discard` at the end.
 */
export async function readImport(
  config: Config,
  kindName: KindName,
  { name, bytes, readPicture }: ImportFile,
  options: ImportOptions = {},
  progress: OnProgress = () => {},
) {
  const kind: Kind = KINDS[kindName];
  const { languages, timeZone } = config.brand;
  const problems = new Problems();
  const text = readText(name, bytes, options.encoding);
  const isJson = extname(name).toLowerCase() === '.json' || /^\s*\[\s*[{\]]/.test(text);
  const changes = await readChanges(kind, readRecords(text, isJson, kind, languages[0]), timeZone, problems);
  const pictureFolder = await mkdtemp(join(tmpdir(), 'lantern-import-'));
  const discard = () => rm(pictureFolder, { recursive: true, force: true });
  await convertPictures(changes, { kind, config, readPicture, pictureFolder, problems, progress });
  return { kind, options, changes, problems, pictureFolder, discard };
}

function reportOf({ config }: Context, { kind, problems }: ReadImport, plan: Plan): ImportReport {
  const knownColumns = Object.entries(kind.fields).flatMap(([name, { localized, empty }]): KnownColumn[] =>
    (localized ? config.brand.languages.map((language) => `${name}.${language}`) : [name]).map((heading, index) => ({
      name: heading,
      isRequired: empty === undefined && index === 0,
    })),
  );
  const found = problems.list();
  return {
    columns: [],
    knownColumns,
    sheets: [],
    warnings: [],
    warningCount: 0,
    problems: found.slice(0, MAX_LISTED),
    problemCount: found.length,
    added: plan.added.length,
    changed: plan.changed.length,
    removed: plan.removed.length,
    unchanged: plan.unchanged,
    newVendors: [],
    changes: [],
  };
}

/** Says what an import would do. It writes nothing, needs no transaction, and lists problems in place of throwing. */
export async function previewImport(context: Context, read: ReadImport): Promise<ImportReport> {
  const { kind, changes, options, problems } = read;
  return reportOf(context, read, await planImport(context, kind, changes, options.replace ?? false, problems));
}

/** Stores all that was read, or throws an `OperatorError` that lists every problem. `context.db` must be a transaction. */
export async function importContent(
  context: Context,
  read: ReadImport,
  { dryRun = false, onProgress }: { dryRun?: boolean; onProgress?: OnProgress } = {},
): Promise<ImportReport> {
  const { kind, changes, options, problems, pictureFolder } = read;
  await lockContent(context.db);
  const plan = await planImport(context, kind, changes, options.replace ?? false, problems);
  problems.refuseIfAny();
  if (!dryRun) await applyImport(context, kind, plan, pictureFolder, onProgress);
  return reportOf(context, read, plan);
}
