import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '#server/platform/config/schema.ts';
import { textsIn } from '#server/platform/texts.ts';
import { convertPictures } from './convert-pictures.ts';
import { headingsOf } from './headings.ts';
import type { ImportFile, ImportOptions, OnProgress } from './import-options.ts';
import type { ColumnReading } from './import-report.ts';
import type { Kind } from './kind.ts';
import { KINDS, type KindName } from './kinds.ts';
import { matchColumns } from './match-columns.ts';
import { readChanges, type Change } from './read-changes.ts';
import { chooseTable, readTables } from './read-tables.ts';
import { BadFile, Remarks } from './remarks.ts';

export type ReadImport = Awaited<ReturnType<typeof readImport>>;

interface Contents {
  sheets: string[];
  columns: ColumnReading[];
  hasItems: boolean;
  /** Missing if the file's rows could not be read at all. */
  changes?: Change[];
}

/**
 * Reads a file and converts its pictures. This is the slow part of an import, and needs no transaction. A bad file does not
 * throw here. Give the result to `previewImport` or `importContent`, and call its `discard` at the end.
 */
export async function readImport(
  config: Config,
  kindName: KindName,
  file: ImportFile,
  options: ImportOptions = {},
  progress: OnProgress = () => {},
) {
  const kind: Kind = KINDS[kindName];
  const i18n = options.texts ?? textsIn(options.language ?? 'en');
  const [problems, warnings] = [new Remarks(i18n), new Remarks(i18n)];
  const contents: Contents = { sheets: [], columns: [], hasItems: false };

  async function readContents() {
    const headings = headingsOf(kindName, config.brand.languages, options.map);
    const tables = await readTables(file, headings, options.encoding);
    if (tables.length > 1) contents.sheets = tables.map(({ name }) => name);
    const table = chooseTable(tables, kindName, headings, options.sheet);
    if (tables.length > 1 && !options.sheet) {
      const { name } = table;
      warnings.add(
        undefined,
        () => i18n._('Only "{name}" was read. Choose another part of the file with --sheet.', { name }),
        'sheet',
      );
    }
    const matching = { kind, config, headings, options, problems, warnings };
    const { sources, readings } = matchColumns(table, matching);
    contents.columns = readings;
    contents.hasItems = table.hasItems ?? false;
    if (problems.count === 0) contents.changes = await readChanges(table, sources, matching);
  }
  await readContents().catch((error: unknown) => {
    if (!(error instanceof BadFile)) throw error;
    problems.add(undefined, error.wording, error.option);
  });

  const pictureFolder = await mkdtemp(join(tmpdir(), 'lantern-import-'));
  const discard = () => rm(pictureFolder, { recursive: true, force: true });
  const { readPicture } = file;
  try {
    await convertPictures(contents.changes ?? [], {
      kind,
      config,
      readPicture,
      pictureFolder,
      problems,
      warnings,
      progress,
    });
  } catch (error) {
    await discard();
    throw error;
  }
  return { ...contents, kind, options, problems, warnings, pictureFolder, discard };
}
