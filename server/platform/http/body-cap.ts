import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { BlankEnv } from 'hono/types';
import { Refusal } from './refusal.ts';

export type RouteContext = Context<BlankEnv, string>;

const MAX_BODY_BYTES = 16 * 1024;
const BYTES_PER_UPLOAD_PLACE = 2 * 1024 * 1024;

/** Refuses by the stated length where there is one, and otherwise as soon as too much has come. */
export async function capBody(c: RouteContext, maxSize: number) {
  // Hono's check opens the body as a stream, which is slow.
  if (Number(c.req.header('Content-Length')) <= maxSize && !c.req.header('Transfer-Encoding')) return;
  const onError = () => {
    throw new Refusal('request.too_large', `The body is larger than ${maxSize} bytes.`);
  };
  await bodyLimit({ maxSize, onError })(c, () => Promise.resolve());
}

/** Call it before the request joins a queue, so that a sender who stalls holds no place there. */
export async function receiveSmallBody(c: RouteContext): Promise<ArrayBuffer> {
  try {
    await capBody(c, MAX_BODY_BYTES);
    return await c.req.arrayBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('request.invalid', 'The body was cut short.');
  }
}

/** An upload waits in memory, so it takes places in its queue by its size. With no stated size, it may be the largest. */
export function uploadPlaces(c: Context, maxBytes: number): number {
  const bytes = Math.min(Number(c.req.header('Content-Length')) || maxBytes, maxBytes);
  return Math.ceil(bytes / BYTES_PER_UPLOAD_PLACE);
}

/** Reads an upload to its end, or its cap, and keeps none of it. */
export async function discardBody(c: Context, maxBytes: number) {
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write({ length }) {
      if ((size += length) > maxBytes) throw new Error('Over the cap');
    },
  });
  await c.req.raw.body?.pipeTo(sink, { preventCancel: true }).catch(() => {});
}
