import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '#server/platform/paths.ts';

const COMMIT = '18f3835b703f30b75b9c310cbf6102c080ebff9c';
const FOLDER = packagePath('.bench/release-0.1.0');

const git = (...args) => execFileSync('git', args, { cwd: packagePath('.'), maxBuffer: Infinity, stdio: 'pipe' });

/** A shallow clone, or a source archive, lacks it. */
export const hasFirstRelease = () =>
  spawnSync('git', ['cat-file', '-e', COMMIT], { cwd: packagePath('.') }).status === 0;

function checkOut() {
  if (!hasFirstRelease()) throw new Error(`This needs a git clone that has release 0.1.0, which is commit ${COMMIT}.`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], { input: git('archive', COMMIT) });
  // It is built with the installed packages, as the empty app is, so that only Lantern's own code differs.
  symlinkSync(packagePath('node_modules'), join(FOLDER, 'node_modules'), 'junction');
}

/** Checks out release 0.1.0 and builds it, unless an earlier run has. Resolves with its folder. */
export async function buildFirstRelease() {
  if (!existsSync(join(FOLDER, 'node_modules'))) checkOut();
  const { ensureBuilt } = await import(pathToFileURL(join(FOLDER, 'scripts/lib/build.js')).href);
  await ensureBuilt();
  return FOLDER;
}
