import { html, raw } from 'hono/html';
import { SETTINGS_ELEMENT_ID, type AppSettings } from '#contract/site/app-settings.ts';
import { languageOption } from '#server/platform/config/languages.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { localize } from '#server/platform/localized.ts';
import { textsIn } from '#server/platform/texts.ts';
import type { BrandIdentity } from './identity.ts';
import { NOTICES } from './notices.ts';

function languageOffer(code: string, name: string) {
  const i18n = textsIn(code);
  return {
    question: i18n._('Read this site in {name}?', { name }),
    accept: i18n._('Switch'),
    decline: i18n._('No thanks'),
  };
}

export function appSettings(
  { brand, sessions, site }: Config,
  { pictures, footer }: BrandIdentity,
  release: string,
): AppSettings {
  const [first, ...others] = brand.languages;
  return {
    name: brand.name,
    release,
    logoUrl: pictures.logo.url,
    merchantCode: brand.merchantCode,
    gatewayUrl: site.gatewayUrl ?? '',
    languages: [languageOption(first), ...others.map(languageOption)],
    languageOffers: Object.fromEntries(
      brand.languages.map((code) => [code, languageOffer(code, languageOption(code).name)]),
    ),
    theme: brand.theme,
    minimumAge: brand.minimumAge,
    timeZone: brand.timeZone,
    menu: brand.menu,
    footer: footer.groups,
    appMarkers: brand.appMarkers,
    rememberPassword: sessions.rememberPassword,
    worker: !site.resetWorker,
  };
}

/** JSON that is safe inside a `<script>`. */
export const jsonElement = (id: string, value: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

function brandHead(config: Config, identity: BrandIdentity, release: string) {
  return [
    html`<meta name="theme-color" content="${identity.pageColour}" />`,
    html`<meta name="apple-mobile-web-app-title" content="${config.brand.name}" />`,
    html`<link rel="icon" type="image/png" href="${identity.pictures.favicon.url}" />`,
    html`<link rel="apple-touch-icon" href="${identity.pictures.appleIcon.url}" />`,
    html`<link rel="manifest" href="/manifest.webmanifest" />`,
    raw(`<style>${identity.themeCss}</style>`),
    raw(jsonElement(SETTINGS_ELEMENT_ID, appSettings(config, identity, release))),
  ];
}

export const preloadScripts = (urls: string[]) =>
  urls.map((url) => html`<link rel="modulepreload" crossorigin href="${url}" />`);

type Markup = ReturnType<typeof html>;

export async function fillSlots(template: string, slots: [string | RegExp, Markup][]) {
  let page = template;
  for (const [slot, markup] of slots) {
    const text = String(await markup);
    page = page.replace(slot, () => text);
  }
  return page;
}

/** Fills `index.html` with the brand and the notices. The app shell and the public pages are both made from this. */
export function brandTemplate(template: string, config: Config, identity: BrandIdentity, release = 'development') {
  const mark = html`<img src="${identity.pictures.logo.url}" width="32" height="32" alt="" /><span
      >${config.brand.name}</span
    >`;
  return fillSlots(template, [
    ...Object.entries(NOTICES),
    ['<!--brand:head-->', html`${brandHead(config, identity, release)}`],
    ['<!--brand:mark-->', mark],
  ]);
}

/** The page with a skeleton, which starts the app at any address. */
export function shellPage(branded: string, { brand }: Config, { csp = '', scripts = [] as string[] } = {}) {
  const [language] = brand.languages;
  const head = [
    csp && html`<meta http-equiv="Content-Security-Policy" content="${csp}" />`,
    html`<title>${brand.name}</title>`,
    html`<meta name="description" content="${localize(brand.description, language)}" />`,
    preloadScripts(scripts),
  ];
  return fillSlots(branded, [
    ['<html>', raw(`<html lang="${languageOption(language).tag}" data-theme="${brand.theme}">`)],
    ['<!--page:head-->', html`${head}`],
  ]);
}
