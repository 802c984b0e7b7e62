import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { describeError, OperatorError } from '../operator-error.ts';

export interface LanguageFont {
  /** Changes with the font, as in `vi-3fa94c01d2.woff2`, so it may be cached for ever. */
  fileName: string;
  contentType: string;
  body: Buffer;
}

const MAX_MEGABYTES = 10;
const FORMAT_BY_SIGNATURE: Record<string, string> = {
  wOF2: 'woff2',
  wOFF: 'woff',
  OTTO: 'otf',
  '\0\x01\0\0': 'ttf',
  true: 'ttf',
};

export function readFont(code: string, file: string): LanguageFont {
  const refusal = (cause: string) => new OperatorError(`locales.languages.${code}.font: ${cause}`);
  let body;
  try {
    if (statSync(file).size <= MAX_MEGABYTES * 2 ** 20) body = readFileSync(file);
  } catch (error) {
    throw refusal(`cannot read ${file} (${describeError(error)})`);
  }
  if (!body) throw refusal(`${file} is larger than ${MAX_MEGABYTES} MB`);
  const format = FORMAT_BY_SIGNATURE[body.toString('latin1', 0, 4)];
  if (!format) throw refusal(`${file} is not a WOFF2, WOFF, TrueType or OpenType font`);
  const hash = createHash('sha256').update(body).digest('hex').slice(0, 10);
  return { fileName: `${code}-${hash}.${format}`, contentType: `font/${format}`, body };
}
