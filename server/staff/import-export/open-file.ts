import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { MAX_PICTURE_MB } from '#contract/staff/pictures.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import type { ImportFile } from './import-options.ts';
import { MAX_FILE_MB } from './read-text.ts';

/** Opens a file on the disk. Its pictures are named relative to it. */
export async function openFile(path: string): Promise<ImportFile> {
  const unreadable = (error: unknown): never => {
    throw new OperatorError(`Cannot read ${path} (${describeError(error)})`);
  };
  if ((await stat(path).catch(unreadable)).size > MAX_FILE_MB * 1024 * 1024) {
    throw new OperatorError(`${path} is larger than ${MAX_FILE_MB} MB. Split it.`);
  }
  async function readPicture(name: string) {
    const file = resolve(dirname(path), name);
    if ((await stat(file)).size > MAX_PICTURE_MB * 1024 * 1024) throw new Error(`it is over ${MAX_PICTURE_MB} MB`);
    return readFile(file);
  }
  return { name: path, bytes: await readFile(path).catch(unreadable), readPicture };
}
