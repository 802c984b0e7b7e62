import type { MiddlewareHandler } from 'hono';
import * as v from 'valibot';

/** The hashes of the script and the style sheet that a solo game's page holds. */
export const InlineHashes = v.object({ script: v.string(), style: v.string() });
type InlineHashes = v.InferOutput<typeof InlineHashes>;

export interface SandboxEnv {
  Variables: { inlineHashes?: InlineHashes };
}

function policyFor(host: string, appOrigins: readonly string[], hashes: InlineHashes | undefined): string {
  // In a sandboxed page WebKit matches nothing against 'self', nor against a host without its scheme.
  // Behind a proxy, either scheme may be the browser's.
  const own = /^[a-z\d.-]+(:\d+)?$/i.test(host) ? `'self' http://${host} https://${host}` : "'self'";
  const inline: Record<string, string> = hashes ? { ...hashes, img: 'data:' } : {};
  return [
    'sandbox allow-scripts',
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src ${own} ${inline[kind] ?? ''}`.trim()),
    "base-uri 'none'",
    "form-action 'none'",
    ["frame-ancestors 'self'", ...appOrigins].join(' '),
  ].join('; ');
}

/**
 * Gives whatever the studio serves the origin `null`, so that it cannot read the app's storage even when opened outside
 * its frame. Every answer gets the policy, since any of them can be opened as a document.
 */
export function sandboxHeaders(appOrigins: readonly string[]): MiddlewareHandler<SandboxEnv> {
  return async (c, next) => {
    await next();
    const { headers } = c.res;
    headers.set('Content-Security-Policy', policyFor(new URL(c.req.url).host, appOrigins, c.get('inlineHashes')));
    headers.set('X-Content-Type-Options', 'nosniff');
    headers.set('Referrer-Policy', 'no-referrer');
    headers.set('Cross-Origin-Resource-Policy', 'cross-origin');
    if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  };
}
