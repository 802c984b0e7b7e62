import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { FOR_EVER } from '#server/platform/http/cache-control.ts';
import { memoryFile } from '#server/platform/http/memory-file.ts';
import { PAGE_PATH, type Shell } from './app-shell/build-shell.ts';

const ALWAYS_ASK = 'no-cache';

export const isHashedBrandFile = (path: string) => /^\/brand\/.+-[\da-f]{8}\.\w+$/.test(path);

export function cacheWhenFound(policy: string): MiddlewareHandler {
  return async (c, next) => {
    await next();
    c.header('Cache-Control', c.res.ok ? policy : 'no-store');
    c.header('Vary', 'Accept-Encoding');
  };
}

interface StaticSources {
  shell: Shell;
  appDir: string;
  demoMediaDir: string | undefined;
}

/** Serves the built app and the brand's files. */
export function createStaticFiles({ shell, appDir, demoMediaDir }: StaticSources): Hono {
  const app = new Hono();
  for (const [path, body] of shell.files) {
    const isHashed = isHashedBrandFile(path) || path.startsWith('/assets/');
    const headers = { 'Cache-Control': isHashed ? FOR_EVER : ALWAYS_ASK };
    const send = memoryFile(path, body, headers);
    if (path !== PAGE_PATH) app.get(path, (c) => send(c));
  }
  app.get('/assets/*', cacheWhenFound(FOR_EVER), serveStatic({ root: appDir, precompressed: true }));
  if (demoMediaDir) {
    // Their URLs carry the version of the demo content.
    const rewriteRequestPath = (path: string) => path.replace('/media/demo', '');
    app.get('/media/demo/*', cacheWhenFound(FOR_EVER), serveStatic({ root: demoMediaDir, rewriteRequestPath }));
  }
  return app;
}
