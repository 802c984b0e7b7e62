import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { line } from '#server/platform/config/values.ts';
import { OperatorError, refuseFileErrors } from '#server/platform/operator-error.ts';
import { pairsArgument, pathArgument, switchArgument } from '../arguments.ts';
import { defineCommand, type Argument } from '../command.ts';
import { exportContent } from '../import-export/export-content.ts';
import { fold } from '../import-export/fold.ts';
import { importContent, readImport } from '../import-export/import-content.ts';
import { DATE_ORDERS, type OnProgress } from '../import-export/import-options.ts';
import { MAX_LISTED, type ColumnReading } from '../import-export/import-report.ts';
import { KINDS, type KindName } from '../import-export/kinds.ts';
import { openFile } from '../import-export/open-file.ts';

const KIND_NAMES = Object.keys(KINDS) as KindName[];

const kindArgument = {
  kind: 'word',
  help: KIND_NAMES.join(', '),
  schema: v.picklist(KIND_NAMES, `expected one of ${KIND_NAMES.join(', ')}`),
} satisfies Argument;

const inWords =
  (progress: (text: string) => void): OnProgress =>
  ({ step, done, total }) =>
    progress(step === 'converting' ? `Pictures: ${done} of ${total} rows` : `Storing: ${done} of ${total} ${step}`);

const renamedColumns = (columns: ColumnReading[]) =>
  columns.flatMap(({ theirs, ours }) => {
    if (!ours) return [];
    // Which language "name" is in is worth saying only beside another.
    const isAlone = !columns.some((other) => other.ours !== ours && other.ours?.split('.')[0] === ours.split('.')[0]);
    const isPlain = isAlone ? fold(ours).startsWith(fold(theirs)) : fold(ours) === fold(theirs);
    return isPlain ? [] : `"${theirs}" was read as ${ours}.`;
  });

const importCommand = defineCommand({
  name: 'import',
  help: 'Add and change content from a CSV, Excel or JSON file, all of it or none',
  arguments: {
    kind: kindArgument,
    file: pathArgument('The file. Its pictures are named relative to it'),
    'dry-run': switchArgument('Check the file, and change nothing'),
    replace: switchArgument('Also delete the rows that the file does not have'),
    map: pairsArgument('theirs=ours reads a heading as a column, or a value as a choice. Repeat it for more'),
    set: pairsArgument('column=value gives every row that value. Repeat it for more'),
    'create-vendors': switchArgument('Make the vendors that games name and the site lacks'),
    dates: {
      kind: 'option',
      help: 'day-first or month-first, for dates such as 01/02/2027',
      schema: v.optional(v.picklist(DATE_ORDERS, 'expected day-first or month-first')),
    },
    sheet: { kind: 'option', help: "A workbook's sheet, or a JSON file's list", schema: v.optional(line(200)) },
    encoding: { kind: 'option', help: "A text file's encoding, such as windows-1252", schema: v.optional(line(40)) },
  },
  async prepare({ kind, file, 'create-vendors': createVendors, ...options }, { config, progress, onEnd }) {
    const read = await readImport(config, kind, await openFile(file), { ...options, createVendors }, inWords(progress));
    onEnd(read.discard);
    return read;
  },
  async run({ 'dry-run': dryRun }, context, read) {
    const report = await importContent(context, read, { dryRun, onProgress: inWords(context.progress) });
    const { added, changed, removed, unchanged, newVendors, columns, warnings, warningCount, changes } = report;
    return { added, changed, removed, unchanged, dryRun, newVendors, columns, warnings, warningCount, changes };
  },
  print: ({ added, changed, removed, unchanged, dryRun, newVendors, columns, warnings, warningCount }) => [
    `${added} added, ${changed} changed, ${removed} removed, ${unchanged} unchanged.`,
    ...(newVendors.length > 0 ? [`New vendors: ${newVendors.join(', ')}.`] : []),
    ...renamedColumns(columns),
    ...warnings.map(({ message }) => `Warning: ${message}`),
    ...(warnings.length === MAX_LISTED ? [`There are ${warningCount} warnings in all.`] : []),
    ...(dryRun ? ['This was a dry run, and nothing has changed.'] : []),
  ],
});

const exportCommand = defineCommand({
  name: 'export',
  isRead: true,
  help: 'Write content to a CSV or JSON file, with its pictures beside it',
  arguments: {
    kind: kindArgument,
    file: pathArgument('The file. A name that ends in .json gives JSON'),
    force: switchArgument('Write over a file that exists'),
  },
  async prepare({ kind, file, force }, context) {
    if (/\.xlsx?$/i.test(file))
      throw new OperatorError('An export is not a workbook. End its name in .csv, which Excel opens.');
    if (!force && existsSync(file)) throw new OperatorError(`${file} exists. Name another file, or add --force.`);
    return exportContent(context, KINDS[kind], file).catch(refuseFileErrors);
  },
  run: async ({ file }, _, rows) => ({ rows, file }),
  print: ({ rows, file }) => [`Wrote ${rows} rows to ${file}`],
});

export const contentCommands = [importCommand, exportCommand];
