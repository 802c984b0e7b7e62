import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { SETTINGS_ELEMENT_ID } from '#contract/site/app-settings.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { FOR_EVER } from '#server/platform/http/cache-control.ts';
import type { Shell } from '#server/site/app-shell/build-shell.ts';
import { jsonElement } from '#server/site/app-shell/page.ts';
import { cacheWhenFound } from '#server/site/static-files.ts';
import { isOfficeOpen } from './calls/office-host.ts';
import { officeLanguages } from './office-languages.ts';

function contentSecurityPolicy({ site }: Config) {
  const pictures = ["'self'", 'data:', 'blob:', ...site.imageOrigins, ...site.imageCDNs].join(' ');
  // The component library writes style elements. Scripts come only from the office's own files.
  return `default-src 'self'; style-src 'self' 'unsafe-inline'; img-src ${pictures}; media-src ${pictures}; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`;
}

/** Serves the back office's page and files under `/office`. */
export function createOfficePage(config: Config, { settings }: Shell, distDir: string) {
  const { languages, files } = officeLanguages(config);
  return new Hono()
    .basePath('/office')
    .use(async (c, next) => (isOfficeOpen(c, config) ? next() : c.text('Not found', 404)))
    .get('/assets/*', cacheWhenFound(FOR_EVER), serveStatic({ root: distDir, precompressed: true }), (c) =>
      c.text('Not found', 404),
    )
    .get('/languages/*', (c) => files.get(c.req.path)?.(c) ?? c.text('Not found', 404))
    .get('/worker.js', async (c) =>
      c.body(await readFile(join(distDir, 'office/worker.js'), 'utf8'), 200, {
        'Content-Type': 'text/javascript',
        'Cache-Control': 'no-cache',
        'Service-Worker-Allowed': '/office',
      }),
    )
    .get('*', async (c) => {
      const page = await readFile(join(distDir, 'office/index.html'), 'utf8');
      return c.html(
        page.replace('<!--settings-->', () =>
          jsonElement(SETTINGS_ELEMENT_ID, {
            ...settings,
            liveUpdates: config.site.liveUpdates,
            officeLanguages: languages,
          }),
        ),
        200,
        {
          'Cache-Control': 'no-cache',
          'Content-Security-Policy': contentSecurityPolicy(config),
          'X-Robots-Tag': 'noindex',
        },
      );
    });
}
