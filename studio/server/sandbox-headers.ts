import type { MiddlewareHandler } from 'hono';

/**
 * Gives whatever the studio serves the origin `null`, so that it cannot read the app's storage even when opened outside
 * its frame. Every answer gets the policy, since any of them can be opened as a document.
 */
export function sandboxHeaders(appOrigins: readonly string[]): MiddlewareHandler {
  const policy = [
    'sandbox allow-scripts',
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    ["frame-ancestors 'self'", ...appOrigins].join(' '),
  ].join('; ');

  return async (c, next) => {
    await next();
    const { headers } = c.res;
    headers.set('Content-Security-Policy', policy);
    headers.set('X-Content-Type-Options', 'nosniff');
    headers.set('Referrer-Policy', 'no-referrer');
    headers.set('Cross-Origin-Resource-Policy', 'cross-origin');
    if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  };
}
