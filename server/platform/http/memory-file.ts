import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { sha256 } from '../tokens.ts';
import { acceptedEncoding } from './accepted-encoding.ts';

const COMPRESS = { br: brotliCompressSync, gzip: gzipSync };

/** A handler for a generated file. It is compressed once, when first asked for, and answers 304 when the client has it. */
export function memoryFile(path: string, body: Buffer, headers: Record<string, string>) {
  const type = getMimeType(path) ?? 'application/octet-stream';
  const compressed: { br?: Buffer; gzip?: Buffer } = {};
  const common = { ...headers, ETag: `W/"${sha256(body).slice(0, 24)}"`, Vary: 'Accept-Encoding' };

  return (c: Context, status: 200 | 404 = 200) => {
    if (status === 200 && c.req.header('If-None-Match')?.includes(common.ETag)) return c.body(null, 304, common);
    const encoding = /^(image|font)\//.test(type) ? undefined : acceptedEncoding(c);
    const sent = encoding ? (compressed[encoding] ??= COMPRESS[encoding](body)) : body;
    return c.body(new Uint8Array(sent), status, {
      ...common,
      'Content-Type': type,
      ...(encoding && { 'Content-Encoding': encoding }),
    });
  };
}
