import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, step } from './run.js';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

function assertNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    fail(`Lantern needs Node 20.19, or 22.12 or later. This is ${process.versions.node}.`);
  }
}

/** Installs the locked packages, unless npm's own record shows that they are there. */
export async function ensureInstalled(folder = root) {
  assertNodeVersion();
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  const complete = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (complete) return;
  console.log('Installing packages…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit'];
  await step('npm ci', 'npm', args, { cwd: folder, shell: process.platform === 'win32' });
}
