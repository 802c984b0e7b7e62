import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { sha256 } from '../tokens.ts';

/** A handler for a generated file. It is compressed once, here, and answers 304 when the client has it. */
export function memoryFile(path: string, body: Buffer, headers: Record<string, string>) {
  const type = getMimeType(path) ?? 'application/octet-stream';
  const bodies: Record<string, Buffer> = type.startsWith('image/')
    ? {}
    : { br: brotliCompressSync(body), gzip: gzipSync(body) };
  const common = { ...headers, ETag: `W/"${sha256(body).slice(0, 24)}"`, Vary: 'Accept-Encoding' };

  return (c: Context) => {
    if (c.req.header('If-None-Match')?.includes(common.ETag)) return c.body(null, 304, common);
    const encoding = Object.keys(bodies).find(
      (name) => accepts(c, { header: 'Accept-Encoding', supports: [name], default: 'identity' }) === name,
    );
    return c.body(new Uint8Array(bodies[encoding ?? ''] ?? body), 200, {
      ...common,
      'Content-Type': type,
      ...(encoding && { 'Content-Encoding': encoding }),
    });
  };
}
