import type { Context, Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import { DATE_TIMING, LANGUAGE_COOKIE, type Renderer } from '#contract/site/public-pages.ts';
import { SharedBody } from '#server/platform/http/shared-answer.ts';
import { createVisitReader, type LiveState } from '#server/platform/http/visit.ts';
import type { RequestLimiter } from '#server/platform/limits/request-limiter.ts';
import type { Services } from '#server/platform/services.ts';
import type { Shell } from '../app-shell/build-shell.ts';
import { allowStyleAttributes, withoutFraming } from '../app-shell/content-security-policy.ts';
import { askAsVisitor } from './ask-gateway.ts';
import { carriedQuery } from './carried-query.ts';
import { loadRenderer } from './load-renderer.ts';
import { createPageCache, type CachedPage } from './page-cache.ts';
import { pageHtml } from './page-html.ts';
import { sitemapXml } from './sitemap.ts';

const BROTLI_QUALITY = 9;

export interface PageSources {
  shell: Shell;
  distDir: string;
  gateway: Hono;
  withinLimits: RequestLimiter;
  liveStateOf: (c: Context) => Promise<LiveState>;
}

/** Makes the public pages and their sitemap. Each function gives `undefined` where there is nothing to render. */
export function createPublicPages(
  { config, now }: Services,
  { shell, distDir, gateway, withinLimits, liveStateOf }: PageSources,
) {
  const { brand } = config;
  const readVisit = createVisitReader(config.site);
  const cached = createPageCache(now);
  let loaded: Renderer | undefined;
  const renderer = () => (loaded ??= loadRenderer(distDir, shell));
  const ask = (c: Context) => askAsVisitor(gateway, c, brand.merchantCode);

  async function send(c: Context, key: string[], make: () => Promise<CachedPage | undefined>) {
    const live = await liveStateOf(c);
    const { origin, maintenance, regionRestricted } = readVisit(c, live);
    if (maintenance || regionRestricted) return undefined;
    const page = await cached(live, [origin, ...key], () => withinLimits(c, 'other', make));
    if (!page) return undefined;
    // A shared cache would show the page where a region rule forbids it.
    const response = await page.body.send(c, 'private, no-cache');
    for (const [name, value] of Object.entries(page.headers)) response.headers.append(name, value);
    response.headers.set('Server-Timing', `${DATE_TIMING};desc="${new Date().toUTCString()}"`);
    return response;
  }

  return {
    async page(c: Context) {
      const { pathname, search, searchParams } = new URL(c.req.url);
      const page = await renderer().findPage(pathname + search, c.req.header('User-Agent') ?? '');
      if (!page) return undefined;
      const carried = carriedQuery(searchParams, brand.languages);
      const asked = (carried.get('lang') ?? getCookie(c, LANGUAGE_COOKIE))?.toLowerCase();
      const language = brand.languages.find((code) => code === asked) ?? brand.languages[0];
      const savesData = c.req.header('Save-Data') === 'on';
      return send(c, [page.href, page.variant, language, String(savesData), carried.toString()], async () => {
        const { origin, gatewayOrigin } = readVisit(c);
        const screen = await page.render({ language, origin, savesData, ask: ask(c) });
        if (!screen) return undefined;
        const html = await pageHtml(shell, brand, page, screen, { origin, gatewayOrigin, language, carried });
        const policy = withoutFraming(allowStyleAttributes(shell.csp, screen.markup));
        return {
          body: new SharedBody(html, 'text/html; charset=utf-8', BROTLI_QUALITY),
          headers: { 'Content-Security-Policy': policy, Vary: 'Cookie, Save-Data' },
        };
      });
    },

    sitemap: (c: Context) =>
      send(c, ['sitemap'], async () => {
        const xml = await sitemapXml(await renderer().listPages(ask(c)), readVisit(c).origin, brand);
        return { body: new SharedBody(xml, 'application/xml'), headers: {} };
      }),
  };
}
