import type { Context, MiddlewareHandler } from 'hono';
import { calls, staffCalls } from '#contract/calls.ts';
import { STAFF_STREAM_PATH, STREAM_PATH } from '#contract/live/stream.ts';
import { asRefusalIfClosed } from '#server/identity/member-tables.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Meter } from '#server/platform/meter.ts';
import { SECOND_MS } from '#server/platform/time.ts';

/** An error code of the contract where there is one. The studio and the files answer with a status alone. */
function outcomeOf({ error, res: { status } }: Context) {
  const cause = error && asRefusalIfClosed(error);
  if (cause instanceof Refusal) return cause.code;
  if (status < 400) return 'ok';
  if (status === 429) return 'request.rate_limited';
  if (status === 503) return 'server.busy';
  return status < 500 ? 'refused' : 'server.error';
}

const measure =
  (meter: Meter, nameOf: (c: Context) => string | undefined): MiddlewareHandler =>
  async (c, next) => {
    const name = nameOf(c);
    const startedAt = performance.now();
    await next();
    if (name) meter.call(name, outcomeOf(c), (performance.now() - startedAt) / SECOND_MS);
  };

/** Measures the gateway's calls under their names in the contract. All other paths share one name. */
export function measureCalls(meter: Meter) {
  const names = new Map(
    Object.entries({ ...calls, ...staffCalls }).map(([name, { method, path }]) => [method + path, name]),
  );
  return measure(meter, ({ req }) => names.get(req.method + req.path) ?? 'other');
}

/** Measures what the site serves besides the gateway's calls. A stream counts for the time that it takes to open. */
export const measureSite = (meter: Meter) =>
  measure(meter, ({ req: { path } }) => {
    if (path === STREAM_PATH || path === STAFF_STREAM_PATH) return 'stream';
    if (path.startsWith('/wps/') || path === '/healthz' || path === '/livez') return undefined;
    return path.startsWith('/studio/api/') ? 'studio' : 'file';
  });
