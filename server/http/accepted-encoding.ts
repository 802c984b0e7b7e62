import type { Context } from 'hono';
import { accepts } from 'hono/accepts';

export type Encoding = 'br' | 'gzip';

/** The best compression that the caller takes. */
export const acceptedEncoding = (c: Context) =>
  (['br', 'gzip'] as const).find(
    (name) => accepts(c, { header: 'Accept-Encoding', supports: [name], default: 'identity' }) === name,
  );
