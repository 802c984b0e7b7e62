import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import type { Call } from '#contract/call.ts';
import { gameCatalogue } from '#contract/catalogue.ts';
import { acceptedEncoding, type Encoding } from './accepted-encoding.ts';

const WORTH_COMPRESSING_BYTES = 1024;
const QUICK_QUALITY = 5;

const compress = (body: string, encoding: Encoding, quality: number) =>
  encoding === 'gzip'
    ? promisify(gzip)(body)
    : promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });

/** The catalogue is large and the same for everyone, so it is compressed hard, and once. */
const catalogues = new Map<Encoding, { etag: string; bytes: Promise<Buffer> }>();

function compressCatalogue(body: string, encoding: Encoding, etag: string) {
  const held = catalogues.get(encoding);
  const entry = held?.etag === etag ? held : { etag, bytes: compress(body, encoding, constants.BROTLI_MAX_QUALITY) };
  catalogues.set(encoding, entry);
  return entry.bytes;
}

/** Sends an answer that holds no secret: compressed, or as a 304 to a caller who has it. */
export async function sendShared(c: Context, call: Call, answer: unknown): Promise<Response> {
  const body = JSON.stringify(answer);
  const etag = `"${createHash('sha1').update(body).digest('base64url')}"`;
  c.header('ETag', `W/${etag}`);
  c.header('Vary', 'Accept-Encoding');
  if (c.req.header('If-None-Match')?.includes(etag)) return c.body(null, 304);

  c.header('Content-Type', 'application/json');
  const encoding = acceptedEncoding(c);
  if (!encoding || body.length < WORTH_COMPRESSING_BYTES) return c.body(body);
  const bytes =
    call === gameCatalogue ? compressCatalogue(body, encoding, etag) : compress(body, encoding, QUICK_QUALITY);
  return c.body(new Uint8Array(await bytes), 200, { 'Content-Encoding': encoding });
}
