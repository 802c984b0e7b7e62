import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lantern, outputOf } from '#tests/support/gateway/command.ts';
import { seededDataDir, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { freePort } from '../../../scripts/lib/server.js';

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
])('on %s, a second process is refused, and after kill -9 the gateway restarts with all its data', async (_, name) => {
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

test('a bad setting gives a one-line error that names it', async () => {
  const DATA_DIR = seededDataDir();
  const withConfig = (text) => ({ LANTERN_CONFIG: configFile(text) });
  for (const [settings, pattern] of [
    [{ PORT: 'eighty' }, /^PORT must be a number/],
    [{ DATA_DIR: configFile('') }, /^DATA_DIR: cannot use/],
    [
      { DATABASE_URL: `postgres://user:secret@127.0.0.1:${await freePort()}/db` },
      /^DATABASE_URL: cannot connect(?!.*secret)/,
    ],
    [withConfig('{ "brand": { "logo": "missing.png" } }'), /^brand\.logo: cannot read .*missing\.png/],
    [withConfig('{ "brand": { "languages": ["th", "vi"] } }'), /"vi" has no \.po files in .*"lantern locales init vi"/],
    [withConfig('{ "brand": { "nmae": "x" } }'), /brand\.nmae is not a known setting$/],
  ]) {
    await expectOneLine(await lantern(Object.assign({ DATA_DIR }, settings)), pattern);
  }
  await expectOneLine(await lantern({}, 'strat'), /is not a command/);
});

test('"lantern --version" prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await outputOf({}, '--version')).toEqual({ code: 0, output: version });
});

test('"lantern shell" writes the branded app for a static host', async () => {
  const folder = join(temporaryFolder(), 'site');
  const command = await lantern(
    { LANTERN_CONFIG: configFile('{ "brand": { "name": "Orchid" } }'), DATA_DIR: temporaryFolder() },
    'shell',
    folder,
  );
  expect(await command.exited).toBe(0);
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  expect(page).toMatch(/Content-Security-Policy[^]*<title>Orchid<\/title>/);
  const referenced = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map((match) => match[1]);
  expect([...referenced, '/sw.js'].filter((path) => !existsSync(join(folder, path)))).toEqual([]);
});

test('a production start has no demo, logs requests without secrets, runs imports, and stops gracefully', async () => {
  const settings = { DATA_DIR: seededDataDir(), LANTERN_DEMO: '0' };
  const server = await lantern(settings);
  const { call, newMember } = gatewayClient(server.url);
  expect((await call('login', { username: 'demo_member', password: 'lantern-demo' })).success).toBe(false);
  expect((await call('systemStatus')).value.info.whitelabel).toMatchObject({
    MOBILEVERCODELOGIN3: false,
    CHNGPASSMAIL3: false,
  });
  expect((await call('gameList')).value.totalCount).toBe(0);
  const { token, password } = await newMember();
  const { headers } = await call('memberInfo', {}, { token, headers: { 'X-Request-Id': 'from-the-proxy' } });
  expect(headers.get('X-Request-Id')).toBe('from-the-proxy');
  await fetch(`${server.url}/livez?code=${token}`);

  const file = join(temporaryFolder(), 'help.csv');
  writeFileSync(file, 'id,title,content\nrules,Rules,\nterms,,Text');
  expect(await outputOf(settings, 'import', 'help', file)).toEqual({
    code: 1,
    output: 'Nothing was imported. The file has 2 problems:\nrow 2: content is missing\nrow 3: title is missing',
  });

  // The gateway has accepted this request once it asks for the body.
  const inFlight = request(`${server.url}/wps/session/login`, { method: 'POST', headers: { Expect: '100-continue' } });
  await once(inFlight, 'continue');
  const stopped = server.stop();
  await expect
    .poll(() =>
      fetch(`${server.url}/healthz`).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  const [answer] = await once(inFlight.end('{"username":"nobody","password":"whatever it is"}'), 'response');
  expect([answer.resume().statusCode, await stopped]).toEqual([401, 0]);

  const entries = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ level: 'info', requestId: 'from-the-proxy', path: '/wps/member/info', status: 200 }),
  );
  expect([token, password].filter((secret) => server.output().includes(secret))).toEqual([]);
});
