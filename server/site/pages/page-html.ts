import { html, raw } from 'hono/html';
import { START_PATH } from '#contract/site/app-settings.ts';
import { PAGE_STATE_ELEMENT_ID, type PublicPage, type RenderedPage } from '#contract/site/public-pages.ts';
import { languageOption } from '#server/platform/config/languages.ts';
import type { Brand } from '#server/platform/config/schema.ts';
import { localize } from '#server/platform/localized.ts';
import { textsIn } from '#server/platform/texts.ts';
import type { Shell } from '../app-shell/build-shell.ts';
import { findLanguage, languageAttributes } from '../app-shell/languages.ts';
import { fillSlots, jsonElement, preloadScripts } from '../app-shell/page.ts';
import { carryInLinks, withQuery } from './carried-query.ts';
import { previewUrl } from './preview-picture.ts';

/** All of a request that its page depends on, besides the address. */
export interface PageRequest {
  origin: string;
  /** It differs from `origin` when the app is on a static host, which makes no previews. */
  gatewayOrigin: string;
  language: Brand['languages'][number];
  carried: URLSearchParams;
}

/** The default language has the plain address. */
export const addressIn = (language: string, address: string, { languages }: Brand) =>
  language === languages[0] ? address : withQuery(address, `lang=${language}`);

function headTags(brand: Brand, href: string, screen: RenderedPage, request: PageRequest) {
  const { origin, gatewayOrigin, language, carried } = request;
  const { name } = brand;
  // Each tile links to the login with a `redirect` of its own, and those are all one page.
  const address = origin + href.replace(/\?redirect=.*/, '');
  const description = screen.description || localize(brand.description, language);
  const isInvitation = (carried.has('recommenderId') || carried.has('affiliateCode')) && !screen.picture;
  const title = href === START_PATH ? name : screen.title;
  const openGraph = {
    type: 'website',
    site_name: name,
    title: isInvitation ? textsIn(language)._('You are invited to {name}', { name }) : title,
    description,
    url: withQuery(address, carried.toString()),
    image: new URL(previewUrl(screen.picture), gatewayOrigin).href,
  };
  return [
    html`<title>${screen.title} · ${name}</title>`,
    html`<meta name="description" content="${description}" />`,
    screen.isMissing && html`<meta name="robots" content="noindex" />`,
    html`<link rel="canonical" href="${addressIn(language, address, brand)}" />`,
    ...brand.languages.map(
      (code) =>
        html`<link rel="alternate" hreflang="${languageOption(code).tag}" href="${addressIn(code, address, brand)}" />`,
    ),
    html`<link rel="alternate" hreflang="x-default" href="${address}" />`,
    ...Object.entries(openGraph).map(
      ([property, content]) => html`<meta property="og:${property}" content="${content}" />`,
    ),
  ];
}

/** Puts a rendered screen in the place of the app shell's skeleton. */
export function pageHtml(
  { template, build, languages }: Shell,
  brand: Brand,
  page: PublicPage,
  screen: RenderedPage,
  request: PageRequest,
) {
  const { carried } = request;
  const language = findLanguage(languages, request.language);
  const needed = [language.scripts, ...page.routeIds.map((id) => build.routes[id] ?? [])].flat();
  // Otherwise the browser finds the fonts only as it lays the page out, and the text moves when they arrive.
  const fonts = language.fonts.map((url) => html`<link rel="preload" as="font" crossorigin href="${url}" />`);
  const root = `<div id="root">${carryInLinks(screen.markup, carried)}</div>`;
  return fillSlots(template, [
    [/<div id="root">[^]*<!--\/root-->/, raw(root + jsonElement(PAGE_STATE_ELEMENT_ID, screen.state))],
    ['<html>', raw(`<html ${languageAttributes(language)} data-theme="${brand.theme}" data-hydrating>`)],
    [
      '<!--page:head-->',
      html`${headTags(brand, page.href, screen, request)}${fonts}${preloadScripts([...new Set(needed)])}`,
    ],
  ]);
}
