import { html, raw } from 'hono/html';
import { SETTINGS_ELEMENT_ID, type AppSettings } from '#contract/site/app-settings.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { localize } from '#server/platform/localized.ts';
import { textsIn } from '#server/platform/texts.ts';
import type { BrandIdentity } from './identity.ts';
import { languageAttributes, type ShellLanguage, type ShellLanguages } from './languages.ts';
import { notices } from './notices.ts';

/** Another brand does not inherit it. */
const LANTERN_FIRST_YEAR = 2024;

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
  { pictures, wordmark, footer }: BrandIdentity,
  languages: ShellLanguages,
  release: string,
): AppSettings {
  const [first, ...others] = languages;
  return {
    name: brand.name,
    release,
    logoUrl: pictures.logo.url,
    wordmarkUrl: wordmark?.url,
    merchantCode: brand.merchantCode,
    gatewayUrl: site.gatewayUrl ?? '',
    languages: [first.setting, ...others.map(({ setting }) => setting)],
    languageOffers: Object.fromEntries(
      languages.map(({ setting: { code, name } }) => [code, languageOffer(code, name)]),
    ),
    theme: brand.theme,
    minimumAge: brand.minimumAge,
    timeZone: brand.timeZone,
    menu: brand.menu,
    footer: footer.groups,
    firstYear: brand.firstYear ?? (brand.name === 'Lantern' ? LANTERN_FIRST_YEAR : undefined),
    appMarkers: brand.appMarkers,
    rememberPassword: sessions.rememberPassword,
    worker: !site.resetWorker,
  };
}

/** JSON that is safe inside a `<script>`. */
export const jsonElement = (id: string, value: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

function brandHead(config: Config, identity: BrandIdentity, languages: ShellLanguages, release: string) {
  return [
    html`<meta name="theme-color" content="${identity.pageColour}" />`,
    html`<meta name="apple-mobile-web-app-title" content="${config.brand.name}" />`,
    html`<link rel="icon" type="image/png" href="${identity.pictures.favicon.url}" />`,
    html`<link rel="apple-touch-icon" href="${identity.pictures.appleIcon.url}" />`,
    html`<link rel="manifest" href="/manifest.webmanifest" />`,
    raw(`<style>${identity.themeCss}${languages.map(({ css }) => css).join('')}</style>`),
    raw(jsonElement(SETTINGS_ELEMENT_ID, appSettings(config, identity, languages, release))),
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

const RIGHT_TO_LEFT_STYLES = /<!--right-to-left-->([^]*)<!--\/right-to-left-->/;

/** Fills `index.html` with the brand and the notices. The app shell and the public pages are both made from this. */
export function brandTemplate(
  template: string,
  config: Config,
  identity: BrandIdentity,
  languages: ShellLanguages,
  release = 'development',
) {
  const mark = html`<img src="${identity.pictures.logo.url}" width="32" height="32" alt="" /><span
      >${config.brand.name}</span
    >`;
  const runsRightToLeft = languages.some(({ setting }) => setting.dir);
  const styled = template.replace(RIGHT_TO_LEFT_STYLES, runsRightToLeft ? '$1' : '');
  return fillSlots(styled, [
    ...Object.entries(notices(languages)),
    ['<!--brand:head-->', html`${brandHead(config, identity, languages, release)}`],
    ['<!--brand:mark-->', mark],
  ]);
}

/** The page with a skeleton, which starts the app at any address. */
export function shellPage(branded: string, { brand }: Config, language: ShellLanguage, csp = '') {
  const head = [
    csp && html`<meta http-equiv="Content-Security-Policy" content="${csp}" />`,
    html`<title>${brand.name}</title>`,
    html`<meta name="description" content="${localize(brand.description, language.setting.code)}" />`,
    preloadScripts(language.scripts),
  ];
  return fillSlots(branded, [
    ['<html>', raw(`<html ${languageAttributes(language)} data-theme="${brand.theme}">`)],
    ['<!--page:head-->', html`${head}`],
  ]);
}
