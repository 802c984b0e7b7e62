import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { configFileOf, readEnvironment } from '#server/platform/config/environment.ts';
import { loadConfig } from '#server/platform/config/load-config.ts';
import { clusterFolder } from '#server/platform/db/cluster-folder.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import { packagePath } from '#server/platform/paths.ts';
import { readBuildOutput } from '#server/site/app-shell/build-output.ts';
import { buildShell } from '#server/site/app-shell/build-shell.ts';
import { brandIdentity } from '#server/site/app-shell/identity.ts';
import { applyOverrides } from '#server/site/settings/apply-overrides.ts';
import type { StoredSettings } from '#server/site/settings/stored-settings.ts';

const NO_OVERRIDES: StoredSettings = { overrides: [], uploads: {} };

async function storedSettings(variables: NodeJS.ProcessEnv) {
  const environment = readEnvironment(variables);
  if (!environment.databaseUrl && !existsSync(clusterFolder(environment.dataDir))) {
    console.log('Found no database, so a name, logo or colours from the back office are left out.');
    return NO_OVERRIDES;
  }
  const { runWhereDatabaseIs } = await import('../staff.ts');
  const request = { command: 'settings list', actor: 'lantern shell', values: { pictures: true } };
  return (await runWhereDatabaseIs(environment, request)) as StoredSettings;
}

/** Writes the branded app into a folder, for a static host. */
export async function writeShell(variables: NodeJS.ProcessEnv, folder: string) {
  const fileConfig = loadConfig(configFileOf(variables));
  const build = readBuildOutput(packagePath('dist'));
  const appDir = packagePath('dist/app');
  const isBuildStep = resolve(folder) === appDir;
  // Opening a database migrates it, which a build must never do.
  const stored = isBuildStep ? NO_OVERRIDES : await storedSettings(variables);
  const { config } = applyOverrides(fileConfig, stored);
  const shell = await buildShell(config, build, await brandIdentity(config.brand, stored.uploads));
  try {
    if (!isBuildStep) {
      for (const name of ['assets', 'robots.txt']) cpSync(join(appDir, name), join(folder, name), { recursive: true });
    }
    for (const [path, body] of shell.files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), body);
      if (/^\/assets\/.*\.js$/.test(path)) {
        // A host finds these beside the build's scripts too.
        writeFileSync(join(folder, `${path}.br`), brotliCompressSync(body));
        writeFileSync(join(folder, `${path}.gz`), gzipSync(body));
      }
    }
  } catch (error) {
    throw new OperatorError(`Cannot write to ${folder} (${describeError(error)})`);
  }
  console.log(`Wrote the app to ${folder}`);
}
