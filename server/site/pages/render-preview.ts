import type { Hono } from 'hono';
import type { Renderer } from '#contract/site/public-pages.ts';
import type { Shell } from '../app-shell/build-shell.ts';
import { askWithoutVisitor } from './ask-gateway.ts';
import { loadRenderer } from './load-renderer.ts';

export interface PreviewScreen {
  href: string;
  /** By a call's path: the answer that the screen gets in place of the real one. */
  answers: Record<string, unknown>;
  withLoginPopups?: boolean;
}

/** Gives `undefined` if the site has no such screen. */
export type RenderPreview = (
  request: PreviewScreen & { language: string; origin: string },
) => Promise<{ path: string; css: string; markup: string } | undefined>;

declare module '#server/platform/services.ts' {
  interface Services {
    renderPreview: RenderPreview;
  }
}

const PHONE = 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile';

/** Renders the app's own screens for the back office, as the public pages are rendered, but with no scripts. */
export function createPreviewRenderer(
  { template, settings, languages }: Shell,
  distDir: string,
  gateway: Hono,
): RenderPreview {
  let renderer: Renderer | undefined;
  return async ({ href, answers, ...request }) => {
    // The office may be on a host of its own, and loads pictures from there.
    renderer ??= loadRenderer(distDir, { settings: { ...settings, gatewayUrl: '' }, languages });
    const askGateway = askWithoutVisitor(gateway, request.origin, settings.merchantCode);
    const ask = async (url: string) => answers[url.replace(/\?.*/, '')] ?? askGateway(url);
    const page = await renderer.findPage(href, PHONE);
    const screen = await page?.render({ ...request, savesData: false, ask });
    if (!screen) return undefined;
    const css = [...template.matchAll(/<style>([^]*?)<\/style>/g)].map(([, rules]) => rules).join('\n');
    const icons = /<svg hidden>[^]*<\/svg>/.exec(template)?.[0] ?? '';
    return { path: href.replace(/\?.*/, ''), css, markup: `<div id="root">${screen.markup}</div>${icons}` };
  };
}
