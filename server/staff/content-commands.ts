import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import * as v from 'valibot';
import { line } from '../config/values.ts';
import { AdvisoryLock } from '../db/advisory-locks.ts';
import { OperatorError, refuseFileErrors } from '../operator-error.ts';
import { applyImport } from '../transfer/apply-import.ts';
import { drawPictures } from '../transfer/draw-pictures.ts';
import { exportContent } from '../transfer/export-content.ts';
import { KINDS, type KindName } from '../transfer/kinds.ts';
import { planImport } from '../transfer/plan-import.ts';
import { Problems } from '../transfer/problems.ts';
import { readChanges } from '../transfer/read-changes.ts';
import { readRecords } from '../transfer/read-records.ts';
import { readText } from '../transfer/read-text.ts';
import { pathArgument, switchArgument } from './arguments.ts';
import { defineCommand, type Argument } from './command.ts';

const KIND_NAMES = Object.keys(KINDS) as KindName[];

const kindArgument = {
  kind: 'word',
  help: KIND_NAMES.join(', '),
  schema: v.picklist(KIND_NAMES, `expected one of ${KIND_NAMES.join(', ')}`),
} satisfies Argument;

const importCommand = defineCommand({
  name: 'import',
  help: 'Add and change content from a CSV or JSON file, all of it or none',
  arguments: {
    kind: kindArgument,
    file: pathArgument('The file. Its pictures are named relative to it'),
    'dry-run': switchArgument('Check the file, and change nothing'),
    replace: switchArgument('Also delete the rows that the file does not have'),
    encoding: { kind: 'option', help: 'Such as windows-1252, where it is not found', schema: v.optional(line(40)) },
  },
  // The slow part, outside the transaction, which on the embedded database holds up every request.
  async prepare({ kind: name, file, encoding }, { config, progress, onEnd }) {
    const { languages, timeZone } = config.brand;
    const kind = KINDS[name];
    const problems = new Problems();
    const text = await readText(file, encoding);
    const isJson = extname(file).toLowerCase() === '.json' || /^\s*\[\s*[{\]]/.test(text);
    const changes = readChanges(kind, readRecords(text, isJson, kind, languages[0]), timeZone, problems);
    const spool = await mkdtemp(join(tmpdir(), 'lantern-import-'));
    onEnd(() => rm(spool, { recursive: true, force: true }));
    await drawPictures(changes, { kind, config, folder: dirname(file), spool, problems, progress });
    return { changes, problems, spool };
  },
  async run({ kind: name, replace, 'dry-run': dryRun }, context, { changes, problems, spool }) {
    await context.db.execute(sql`select pg_advisory_xact_lock(${AdvisoryLock.content})`);
    const plan = await planImport(context, KINDS[name], changes, replace, problems);
    if (!dryRun) await applyImport(context.db, KINDS[name], plan, spool, context.progress);
    const { added, changed, removed, unchanged } = plan;
    return { added: added.length, changed: changed.length, removed: removed.length, unchanged, dryRun };
  },
  print: ({ added, changed, removed, unchanged, dryRun }) => [
    `${added} added, ${changed} changed, ${removed} removed, ${unchanged} unchanged.`,
    ...(dryRun ? ['This was a dry run, and nothing has changed.'] : []),
  ],
});

const exportCommand = defineCommand({
  name: 'export',
  help: 'Write content to a CSV or JSON file, with its pictures beside it',
  arguments: {
    kind: kindArgument,
    file: pathArgument('The file. A name that ends in .json gives JSON'),
    force: switchArgument('Write over a file that exists'),
  },
  async run({ kind, file, force }, context) {
    if (!force && existsSync(file)) throw new OperatorError(`${file} exists. Name another file, or add --force.`);
    return { rows: await exportContent(context, KINDS[kind], file).catch(refuseFileErrors), file };
  },
  print: ({ rows, file }) => [`Wrote ${rows} rows to ${file}`],
});

export const contentCommands = [importCommand, exportCommand];
