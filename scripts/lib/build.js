import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { binOf, root, step } from './run.js';

const INPUTS = [
  'bin',
  'build',
  'contract',
  'locales',
  'office',
  'public',
  'scripts/lib',
  'server',
  'src',
  'studio',
  'sw',
  'index.html',
  'lingui.config.ts',
  'package-lock.json',
  'package.json',
  'vite.config.ts',
];
const dist = join(root, 'dist');
const inputsHashFile = join(dist, 'inputs.sha256');

const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .toSorted()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];

// This hashes the contents, because a checkout or a copy changes the files' dates.
function hashInputs() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function precompress(folder) {
  for (const file of filesUnder(folder).filter((name) => /\.(js|css|svg|html)$/.test(name))) {
    const body = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(body));
    writeFileSync(`${file}.gz`, gzipSync(body, { level: 9 }));
  }
}

const vite = (args, cwd) =>
  step('The build', process.execPath, [binOf('vite'), 'build', ...args], { cwd, env: { NODE_ENV: 'production' } });

/** Builds the app in `source` into its `dist/app` and `dist/renderer`, and moves the unbranded templates to `dist/shell`. */
export async function buildApp(source) {
  await vite([], source);
  await vite(['--ssr'], source);
  const [app, shell] = [join(source, 'dist/app'), join(source, 'dist/shell')];
  mkdirSync(shell, { recursive: true });
  for (const name of ['index.html', 'scripts.json', 'texts.json']) renameSync(join(app, name), join(shell, name));
  // vite-plugin-pwa names the worker after its source file.
  renameSync(join(app, 'index.js'), join(shell, 'sw.js'));
  precompress(join(app, 'assets'));
}

async function buildServer() {
  const { build: bundle } = await import('rolldown');
  await bundle({
    cwd: root,
    input: 'bin/lantern.ts',
    platform: 'node',
    // Packages are not bundled, because several contain native code or WebAssembly.
    external: (id) => /^[@a-z][^:]*$/.test(id) && !id.startsWith('bin/'),
    output: { dir: join(dist, 'server') },
  });
}

/** The studio's game page and the back office each have a bundle of their own. */
async function buildPage(name) {
  await vite(['--config', `${name}/vite.config.ts`], root);
  precompress(join(dist, name));
}

/** `env` is for the step that brands `dist/app`. */
export async function build(env = {}) {
  console.log('Building…');
  rmSync(dist, { recursive: true, force: true });
  await Promise.all([buildApp(root), buildPage('studio'), buildPage('office'), buildServer()]);
  await step('Branding dist/app', process.execPath, ['dist/server/lantern.js', 'shell', 'dist/app'], { env });
  writeFileSync(inputsHashFile, hashInputs());
}

/** Builds when the sources have changed. Settings are left to `lantern start`, which reports a bad one in one line. */
export async function ensureBuilt() {
  if (existsSync(inputsHashFile) && readFileSync(inputsHashFile, 'utf8') === hashInputs()) return;
  await build({ LANTERN_CONFIG: '' });
}
