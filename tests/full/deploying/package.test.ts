import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath, packageRoot } from '#server/platform/paths.ts';
import { emptyPostgresDatabase, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { addLanguages, expectAddedLanguages } from '#tests/support/translations/added-languages.ts';
import { startServer } from '../../../scripts/lib/server.js';

const SLOW = { timeout: 600_000 };
// This leaves out the environment variables that npm passes to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name)),
);
const run = async (cwd, command, ...words) =>
  (await promisify(execFile)(command, words, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

async function install(source) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--no-audit', '--prefer-offline', source);
  return folder;
}

async function lanternIn(folder, settings, ...words) {
  const command = [join(folder, 'node_modules/.bin/lantern'), ...words];
  const server = await startServer({ LANTERN_CONFIG: undefined, ...settings }, command, folder);
  onTestFinished(() => server.stop());
  return server;
}

async function expectWholeProduct(server, name) {
  expect(server.url, server.output()).toBeDefined();
  const page = await (await fetch(`${server.url}/m/home`)).text();
  expect(page).toContain(` · ${name}</title>`);
  const { call, newMember } = gatewayClient(server.url);
  const [{ iconUrl, gameId }] = (await call('gameList')).value.games;
  const { gameUrl, gameToken } = await (await newMember({ email: 'member@example.com' })).launch(gameId);
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map((match) => match[1]);
  for (const url of [...[...files, '/sw.js', '/wps/openapi.json', iconUrl].map((path) => server.url + path), gameUrl]) {
    expect([url, (await fetch(url)).status]).toEqual([url, 200]);
  }
  const body = JSON.stringify({ key: 'k'.repeat(16), stake: 100, bet: 'spin' });
  const headers = { Authorization: `Bearer ${gameToken}` };
  expect((await fetch(`${server.url}/studio/api/round`, { method: 'POST', headers, body })).status).toBe(200);
}

test(
  'installed from its tarball in an empty folder, it runs another brand and languages on PostgreSQL',
  SLOW,
  async () => {
    const packs = temporaryFolder();
    const [{ filename, files }] = JSON.parse(
      await run(packageRoot, 'npm', 'pack', '--json', '--pack-destination', packs),
    );
    const paths = files.map(({ path }) => path);
    expect(paths.filter((path) => /^(src|tests|art|scripts)\/|\.(tsx?|map)$|_snapshot/.test(path))).toEqual([]);
    const folder = await install(join(packs, filename));
    expect(['vite', 'react', 'typescript'].filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual(
      [],
    );

    const database = await emptyPostgresDatabase();
    onTestFinished(() => database.drop());
    async function lantern(...words) {
      const command = await lanternIn(folder, { DATABASE_URL: database.url }, ...words);
      return [await command.exited, command.output().trim()];
    }
    expect(await lantern('init')).toEqual([0, expect.stringMatching(/^Wrote lantern\.jsonc/)]);
    const config = join(folder, 'lantern.jsonc');
    writeFileSync(
      config,
      readFileSync(config, 'utf8').replace('"Lantern"', '"Orchid"').replace('// "logo": "logo', '"logo": "orchid'),
    );
    cpSync(packagePath('tests/support/orchid/orchid.svg'), join(folder, 'orchid.svg'));
    expect(await lantern('init')).toEqual([1, 'lantern.jsonc exists, and was left as it is.']);
    await addLanguages(folder, lantern);

    const server = await lanternIn(folder, { DATABASE_URL: database.url }, 'start');
    writeFileSync(join(folder, 'vendors.csv'), 'vendor,name\nORCHID,Orchid');
    writeFileSync(
      join(folder, 'games.csv'),
      'nodeId,gameId,vendor,gameType,name,cover\n1,bloom,ORCHID,RNG,Bloom,orchid.svg',
    );
    for (const kind of ['vendors', 'games']) {
      expect(await lantern('import', kind, `${kind}.csv`)).toEqual([0, expect.stringMatching(/^1 added/)]);
    }
    await expectWholeProduct(server, 'Orchid');
    await expectAddedLanguages(server, folder, lantern);

    await lantern('backup', 'site.backup');
    const copy = await lanternIn(folder, {}, 'restore', 'site.backup');
    expect([await copy.exited, copy.output()]).toEqual([0, expect.stringMatching(/Restored \d+ rows/)]);
    await expectWholeProduct(await lanternIn(folder, { LANTERN_DEMO: '0' }, 'start'), 'Orchid');
  },
);

test('installed from a git URL, it builds itself and serves the demo', SLOW, async () => {
  // Creates a repository from the current files, including uncommitted changes.
  const repository = temporaryFolder();
  const listed = await run(packageRoot, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0').filter((name) => name && existsSync(packagePath(name)))) {
    cpSync(packagePath(path), join(repository, path));
  }
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'All');
  await expectWholeProduct(await lanternIn(await install(`git+file://${repository}`), {}, 'start'), 'Lantern');
});
