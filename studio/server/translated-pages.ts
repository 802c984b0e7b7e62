import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { StudioLanguage } from '#contract/play/studio-languages.ts';
import { LANGUAGES_ELEMENT_ID, type PageLanguage } from '../shared/languages.ts';

/** The build's own quality would hold up the first player for a second. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

async function encode(page: string, encoding: string | undefined) {
  if (encoding === 'br') return promisify(brotliCompress)(page, BROTLI);
  return encoding === 'gzip' ? promisify(gzip)(page) : Buffer.from(page);
}

/**
 * Reads the built pages with the site's languages written into them. A page holds them all, so that its saved copy can
 * follow a change of language offline.
 */
export function translatedPages(languages: readonly StudioLanguage[]) {
  const forPage = languages.map(({ font, ...language }): PageLanguage => ({
    ...language,
    fontUrl: font && `/studio/fonts/${font.fileName}`,
  }));
  const json = JSON.stringify(forPage).replaceAll('<', '\\u003c');
  const element = `<script type="application/json" id="${LANGUAGES_ELEMENT_ID}">${json}</script>`;
  const pages = new Map<string, Buffer<ArrayBuffer>>();

  return async (file: string, encoding: string | undefined) => {
    const key = `${encoding} ${file}`;
    const read = async () => (await readFile(file, 'utf8')).replace('<body>', (start) => start + element);
    const page = pages.get(key) ?? (await encode(await read(), encoding));
    pages.set(key, page);
    return page;
  };
}
