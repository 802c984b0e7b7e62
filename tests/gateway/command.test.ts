import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, startServer } from '../../scripts/lib/server.js';
import { seededDataDir, temporaryFolder } from '../support/databases.ts';
import { gatewayClient } from '../support/site.ts';

async function lantern(settings, ...words) {
  const server = await startServer(settings, ['dist/server/lantern.js', ...(words.length > 0 ? words : ['start'])]);
  onTestFinished(() => server.stop());
  return server;
}

async function expectOneLine(server, pattern) {
  expect(await server.exited).toBe(1);
  expect(server.output().trimEnd().split('\n')).toEqual([expect.stringMatching(pattern)]);
}

function configFile(text) {
  const file = join(temporaryFolder(), 'lantern.jsonc');
  writeFileSync(file, text);
  return file;
}

test.each([
  ['a short path', 'data'],
  ['a path too long for a socket', 'ข้อมูล '.repeat(8)],
])('on %s, a second process is refused, and kill -9 loses nothing and blocks nothing', async (_, name) => {
  const DATA_DIR = join(temporaryFolder(), name.trim());
  renameSync(seededDataDir(), DATA_DIR);
  const first = await lantern({ DATA_DIR });
  await expectOneLine(await lantern({ DATA_DIR }), /is in use by another Lantern process/);
  await expectOneLine(await lantern({ DATA_DIR, PORT: new URL(first.url).port }), /^Port \d+ is already in use/);
  const { token } = await gatewayClient(first.url).newMember();

  await first.stop('SIGKILL');
  const next = await lantern({ DATA_DIR });
  expect((await gatewayClient(next.url).call('walletBalance', {}, { token })).value.sumBalance).toBe(500_000);
  await expectOneLine(await lantern({ DATA_DIR }), /is in use/);
  expect(await next.stop()).toBe(0);
});

test('a bad setting gets one line that names it', async () => {
  const DATA_DIR = temporaryFolder();
  const withConfig = (text) => ({ LANTERN_CONFIG: configFile(text) });
  for (const [settings, pattern] of [
    [{ PORT: 'eighty' }, /^PORT must be a number/],
    [{ DATA_DIR: configFile('') }, /^DATA_DIR: cannot use/],
    [
      { DATABASE_URL: `postgres://user:secret@127.0.0.1:${await freePort()}/db` },
      /^DATABASE_URL: cannot connect(?!.*secret)/,
    ],
    [withConfig('{ "brand": { "logo": "missing.png" } }'), /^brand\.logo: cannot read .*missing\.png/],
    [withConfig('{ "brand": { "languages": ["th", "vi"] } }'), /no locales\/vi\.po/],
    [withConfig('{ "brand": { "nmae": "x" } }'), /brand\.nmae is not a known setting$/],
  ]) {
    await expectOneLine(await lantern(Object.assign({ DATA_DIR }, settings)), pattern);
  }
  await expectOneLine(await lantern({}, 'strat'), /is not a command/);
});

test('"lantern shell" writes the branded app for a static host', async () => {
  const folder = join(temporaryFolder(), 'site');
  const command = await lantern({ LANTERN_CONFIG: configFile('{ "brand": { "name": "Orchid" } }') }, 'shell', folder);
  expect(await command.exited).toBe(0);
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  expect(page).toMatch(/Content-Security-Policy[^]*<title>Orchid<\/title>/);
  const referenced = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map((match) => match[1]);
  expect([...referenced, '/sw.js'].filter((path) => !existsSync(join(folder, path)))).toEqual([]);
});
