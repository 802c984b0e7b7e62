import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import * as v from 'valibot';
import type { StudioHost } from '#contract/play/studio-host.ts';
import { gameOf } from '../shared/rules.ts';
import { Refusal } from './refusal.ts';
import { InlineHashes, type SandboxEnv } from './sandbox-headers.ts';
import { findTitle } from './titles.ts';
import { translatedPages } from './translated-pages.ts';

/** No segment starts with a dot, so a path cannot leave the folder. */
const FILE_PATH = /^(?:[\w-]+\/)*[\w-][\w.-]*$/;

const PRECOMPRESSED = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

function cacheControl(path: string): string {
  if (/^(assets|fonts)\//.test(path)) return 'public, max-age=31536000, immutable';
  return path.endsWith('.html') ? 'no-cache' : 'public, max-age=86400';
}

const headersFor = (path: string, type: string) => ({
  'Content-Type': type,
  'Cache-Control': cacheControl(path),
  Vary: 'Accept-Encoding',
});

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

  const headers = headersFor(path, type);
  const accepted = acceptedEncodings(c.req.header('Accept-Encoding'));
  for (const { encoding, suffix } of PRECOMPRESSED) {
    if (accepted.includes(encoding) && (await isFile(file + suffix))) {
      return new Response(await readFile(file + suffix), { headers: { ...headers, 'Content-Encoding': encoding } });
    }
  }
  return new Response(await readFile(file), { headers });
}

/** A solo game has a page of its own, which the app can save. One page opens every other game. */
async function chooseGamePage(c: Context<SandboxEnv>, host: StudioHost, folder: string): Promise<string> {
  const { gameId, page } = c.req.query();
  const solo = gameId && page !== 'any' ? `solo/${gameOf((await findTitle(host, gameId)).rulesId)}` : undefined;
  if (!solo || !(await isFile(join(folder, `${solo}.json`)))) return 'index.html';
  c.set('inlineHashes', v.parse(InlineHashes, JSON.parse(await readFile(join(folder, `${solo}.json`), 'utf8'))));
  return `${solo}.html`;
}

/** Serves the built page, with the site's languages. */
export function pageFiles(host: StudioHost) {
  const { languages = [] } = host;
  const folder = join(host.packageRoot, 'dist/studio');
  const readTranslated = translatedPages(languages);

  async function sendGamePage(c: Context<SandboxEnv>) {
    const path = await chooseGamePage(c, host, folder);
    if (languages.length === 0) return sendFile(c, folder, path);
    const accepted = acceptedEncodings(c.req.header('Accept-Encoding'));
    const encoding = PRECOMPRESSED.find((known) => accepted.includes(known.encoding))?.encoding;
    const headers = {
      ...headersFor(path, 'text/html; charset=utf-8'),
      ...(encoding && { 'Content-Encoding': encoding }),
    };
    return new Response(await readTranslated(join(folder, path), encoding), { headers });
  }

  function sendFont(name: string) {
    const font = languages.find((language) => language.font?.fileName === name)?.font;
    if (!font) throw new Refusal('request.not_found');
    return new Response(font.body, { headers: headersFor(`fonts/${name}`, font.contentType) });
  }

  return new Hono<SandboxEnv>()
    .get('/play', etag(), sendGamePage)
    .get('/fonts/:name', (c) => sendFont(c.req.param('name')))
    .get('/:path{.+}', etag(), (c) => sendFile(c, folder, c.req.param('path')));
}
