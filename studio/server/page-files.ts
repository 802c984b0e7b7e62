import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import * as v from 'valibot';
import { gameOf } from '../shared/rules.ts';
import { Refusal } from './refusal.ts';
import { InlineHashes, type SandboxEnv } from './sandbox-headers.ts';
import { titleOf } from './titles.ts';

/** No segment starts with a dot, so a path cannot leave the folder. */
const FILE_PATH = /^(?:[\w-]+\/)*[\w-][\w.-]*$/;

const PRECOMPRESSED = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

function cacheControl(path: string): string {
  if (path.startsWith('assets/')) return 'public, max-age=31536000, immutable';
  return path.endsWith('.html') ? 'no-cache' : 'public, max-age=86400';
}

function acceptedEncodings(header = ''): string[] {
  return header
    .split(',')
    .filter((entry) => !/;\s*q=0(?:\.0*)?\s*$/.test(entry))
    .map((entry) => entry.replace(/;.*/, '').trim());
}

const isFile = (file: string) =>
  stat(file).then(
    (entry) => entry.isFile(),
    () => false,
  );

async function sendFile(c: Context, folder: string, path: string): Promise<Response> {
  const file = join(folder, path);
  const type = getMimeType(path);
  if (!FILE_PATH.test(path) || !type || !(await isFile(file))) throw new Refusal('request.not_found');

  const headers = { 'Content-Type': type, 'Cache-Control': cacheControl(path), Vary: 'Accept-Encoding' };
  const accepted = acceptedEncodings(c.req.header('Accept-Encoding'));
  for (const { encoding, suffix } of PRECOMPRESSED) {
    if (accepted.includes(encoding) && (await isFile(file + suffix))) {
      return new Response(await readFile(file + suffix), { headers: { ...headers, 'Content-Encoding': encoding } });
    }
  }
  return new Response(await readFile(file), { headers });
}

/** A solo game has a page of its own, which the app can save. One page opens every other game. */
async function sendGamePage(c: Context<SandboxEnv>, folder: string): Promise<Response> {
  const { gameId, page } = c.req.query();
  const solo = gameId && page !== 'any' ? `solo/${gameOf(titleOf(gameId).rulesId)}` : undefined;
  if (!solo || !(await isFile(join(folder, `${solo}.json`)))) return sendFile(c, folder, 'index.html');
  c.set('inlineHashes', v.parse(InlineHashes, JSON.parse(await readFile(join(folder, `${solo}.json`), 'utf8'))));
  return sendFile(c, folder, `${solo}.html`);
}

/** Serves the built page from `folder`. */
export function pageFiles(folder: string) {
  return new Hono<SandboxEnv>()
    .get('/play', etag(), (c) => sendGamePage(c, folder))
    .get('/:path{.+}', etag(), (c) => sendFile(c, folder, c.req.param('path')));
}
