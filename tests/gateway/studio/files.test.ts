import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { createStudio } from '../../../studio/server/create-studio.ts';
import { signingKeys } from '../../../studio/server/schema.ts';
import { loadSigningKey } from '../../../studio/server/signing-key.ts';
import { titleOf } from '../../../studio/server/titles.ts';
import { gameOf } from '../../../studio/shared/rules.ts';

const SOLO_GAME = gameOf(titleOf('rising-lantern').rulesId);
const SCRIPT = 'console.log("reels");';
let site;

/** Creates a package with a small known page, and one file outside it that must not be served. */
function smallPackage(realRoot) {
  const root = temporaryFolder();
  const page = join(root, 'dist/studio');
  cpSync(join(realRoot, 'studio/server/migrations'), join(root, 'studio/server/migrations'), { recursive: true });
  mkdirSync(join(page, 'assets'), { recursive: true });
  writeFileSync(join(root, 'dist/private.json'), '{}');
  writeFileSync(join(page, 'index.html'), '<!doctype html>');
  mkdirSync(join(page, 'solo'));
  writeFileSync(join(page, `solo/${SOLO_GAME}.html`), 'one game');
  writeFileSync(join(page, `solo/${SOLO_GAME}.json`), JSON.stringify({ script: "'sha256-a'", style: "'sha256-b'" }));
  writeFileSync(join(page, 'coin.webp'), 'picture');
  writeFileSync(join(page, 'assets/page-a1.js'), SCRIPT);
  writeFileSync(join(page, 'assets/page-a1.js.br'), brotliCompressSync(SCRIPT));
  writeFileSync(join(page, 'assets/page-a1.js.gz'), gzipSync(SCRIPT));
  return root;
}

const get = (path, headers = {}) => fetch(`${site.url}/studio/${path}`, { headers });

beforeAll(async () => {
  site = await startSite({
    studio: (host) =>
      createStudio({ ...host, packageRoot: smallPackage(host.packageRoot), appOrigins: ['https://app.example'] }),
  });
});
afterAll(() => site.close());

test('a launch leads to the page, with the token in the fragment only', async () => {
  const { gameUrl, gameToken } = await (await site.newMember()).launch('rising-lantern', 'th');
  expect(gameUrl).toBe(
    `${site.url}/studio/play?gameId=rising-lantern&language=th&playType=trad&prizeMode=Elott#token=${gameToken}`,
  );
  const { status, headers } = await fetch(gameUrl);
  expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-cache']);
  expect(headers.get('Content-Type')).toContain('text/html');
});

test('a solo game has a page of its own, and only that page may hold a script', async () => {
  const solo = await get('play?gameId=rising-lantern');
  expect(await solo.text()).toBe('one game');
  expect(solo.headers.get('Content-Security-Policy')).toMatch(/^sandbox allow-scripts;.* 'sha256-a'; style-src/);
  for (const query of ['gameId=moonlight-lotto', 'gameId=rising-lantern&page=any']) {
    const other = await get(`play?${query}`);
    expect(await other.text()).toBe('<!doctype html>');
    expect(other.headers.get('Content-Security-Policy')).not.toMatch(/sha256|data:/);
  }
});

test.each(['play', 'index.html', 'assets/page-a1.js', 'missing.html', 'api/fairness'])(
  '%s is sandboxed',
  async (path) => {
    const { headers } = await get(path, { Origin: 'null' });
    const policy = headers.get('Content-Security-Policy');
    expect(policy).toMatch(/^sandbox allow-scripts; default-src 'none';/);
    expect(policy).toMatch(/frame-ancestors 'self' https:\/\/app\.example$/);
    expect(policy).not.toMatch(/allow-same-origin|unsafe/);
    expect(Object.fromEntries(headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'access-control-allow-origin': '*',
    });
  },
);

test('a page with a null origin may send its token, but no cookies', async () => {
  const { status, headers } = await fetch(`${site.url}/studio/api/round`, {
    method: 'OPTIONS',
    headers: { Origin: 'null', 'Access-Control-Request-Method': 'POST' },
  });
  expect(status).toBe(204);
  expect(headers.get('Access-Control-Allow-Headers')).toContain('Authorization');
  expect(headers.has('Access-Control-Allow-Credentials')).toBe(false);
});

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a hashed file is immutable, and for "%s" is encoded as %s', async (accepted, encoding) => {
  const response = await get('assets/page-a1.js', { 'Accept-Encoding': accepted });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(response.headers.get('Cache-Control')).toContain('immutable');
  expect(response.headers.get('Vary')).toContain('Accept-Encoding');
  expect(await response.text()).toBe(SCRIPT);
});

test('a file without a hash can be revalidated', async () => {
  const { headers } = await get('coin.webp');
  expect(headers.get('Cache-Control')).not.toContain('immutable');
  expect((await get('coin.webp', { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
});

test.each(['', 'assets', 'assets/gone.js', '..%2Fprivate.json', '..%5Cprivate.json', 'a%00.js', '%E0.js', 'api/none'])(
  '"%s" is a 404 that is not cached',
  async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  },
);

test('replicas that start at once end up with one signing key', async () => {
  await site.db.delete(signingKeys);
  const [first, second] = await Promise.all([loadSigningKey(site.db, 'sandbox'), loadSigningKey(site.db, 'sandbox')]);
  expect(second).toEqual(first);
});
