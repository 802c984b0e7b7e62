import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import { acceptedEncoding, type Encoding } from './accepted-encoding.ts';

const WORTH_COMPRESSING_BYTES = 1024;
const QUICK_QUALITY = 5;
/** The objects around an answer's bytes, and its entry in a cache. */
const OVERHEAD_BYTES = 2048;

// A small Buffer is a slice of a larger block, which it would keep in memory for as long as it lives.
const ownCopy = (bytes: Uint8Array) => Buffer.from(new Uint8Array(bytes).buffer);

/** A body that holds no secret, and so may be compressed. It is compressed once, when first asked for. */
export class SharedBody {
  readonly body: Buffer<ArrayBuffer>;
  private readonly type: string;
  private readonly etag: string;
  private readonly quality: number;
  private readonly compressed: Partial<Record<Encoding, Promise<Buffer<ArrayBuffer>>>> = {};

  constructor(text: string, type: string, quality = QUICK_QUALITY) {
    this.body = ownCopy(Buffer.from(text));
    this.type = type;
    this.etag = `"${createHash('sha1').update(this.body).digest('base64url')}"`;
    this.quality = quality;
  }

  /** The memory that it can come to hold. Neither compressed copy is larger than the body. */
  get mostBytes(): number {
    return this.body.length * (this.body.length < WORTH_COMPRESSING_BYTES ? 1 : 3) + OVERHEAD_BYTES;
  }

  async send(c: Context, cacheControl: string): Promise<Response> {
    const headers: Record<string, string> = {
      'Cache-Control': cacheControl,
      ETag: `W/${this.etag}`,
      Vary: 'Accept-Encoding',
    };
    if (c.req.header('If-None-Match')?.includes(this.etag)) return new Response(null, { status: 304, headers });

    headers['Content-Type'] = this.type;
    const encoding = acceptedEncoding(c);
    if (!encoding || this.body.length < WORTH_COMPRESSING_BYTES) return new Response(this.body, { headers });
    const bytes = await (this.compressed[encoding] ??= this.compress(encoding).then(ownCopy));
    headers['Content-Encoding'] = encoding;
    return new Response(bytes, { headers });
  }

  private compress(encoding: Encoding) {
    return encoding === 'gzip'
      ? promisify(gzip)(this.body)
      : promisify(brotliCompress)(this.body, { params: { [constants.BROTLI_PARAM_QUALITY]: this.quality } });
  }
}

export class SharedAnswer extends SharedBody {
  constructor(value: unknown, { smallest = false } = {}) {
    super(
      JSON.stringify({ success: true, value }),
      'application/json',
      smallest ? constants.BROTLI_MAX_QUALITY : undefined,
    );
  }
}
