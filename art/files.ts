// Every path here is relative to the repository root.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const read = (path: string) => readFile(join(ROOT, path));

export async function write(path: string, content: Buffer | string): Promise<void> {
  await mkdir(join(ROOT, dirname(path)), { recursive: true });
  await writeFile(join(ROOT, path), content);
}

export const writeJson = (path: string, value: unknown) => write(path, `${JSON.stringify(value, null, 2)}\n`);

/** Deletes the files in `directory` that `keep` does not list. */
export async function prune(directory: string, keep: ReadonlySet<string>): Promise<void> {
  for (const name of await readdir(join(ROOT, directory))) {
    if (!keep.has(`${directory}/${name}`)) await rm(join(ROOT, directory, name));
  }
}
