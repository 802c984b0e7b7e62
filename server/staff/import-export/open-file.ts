import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { MAX_PICTURE_MB } from '#contract/staff/pictures.ts';
import type { ImportFile } from './import-options.ts';
import { readBytes } from './read-text.ts';

/** Opens a file on the disk. Its pictures are named relative to it. */
export async function openFile(path: string): Promise<ImportFile> {
  async function readPicture(name: string) {
    const file = resolve(dirname(path), name);
    if ((await stat(file)).size > MAX_PICTURE_MB * 1024 * 1024) throw new Error(`it is over ${MAX_PICTURE_MB} MB`);
    return readFile(file);
  }
  return { name: path, bytes: await readBytes(path), readPicture };
}
