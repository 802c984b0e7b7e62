import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { sha256 } from '../tokens.ts';
import { acceptedEncoding } from './accepted-encoding.ts';

/** A handler for a generated file. It is compressed once, here, and answers 304 when the client has it. */
export function memoryFile(path: string, body: Buffer, headers: Record<string, string>) {
  const type = getMimeType(path) ?? 'application/octet-stream';
  const bodies = type.startsWith('image/') ? undefined : { br: brotliCompressSync(body), gzip: gzipSync(body) };
  const common = { ...headers, ETag: `W/"${sha256(body).slice(0, 24)}"`, Vary: 'Accept-Encoding' };

  return (c: Context) => {
    if (c.req.header('If-None-Match')?.includes(common.ETag)) return c.body(null, 304, common);
    const encoding = bodies && acceptedEncoding(c);
    return c.body(new Uint8Array(encoding ? bodies[encoding] : body), 200, {
      ...common,
      'Content-Type': type,
      ...(encoding && { 'Content-Encoding': encoding }),
    });
  };
}
