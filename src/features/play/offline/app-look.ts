import { dataUrlOf } from '#contract/core/data-url.ts';
import type { PracticeSetup } from '#contract/play/game-copy.ts';
import { waitAtMost } from '#src/lib/timing.ts';
import { settings } from '#src/platform/settings.ts';

// A saved game takes its fonts and its brand from the app's own style sheets, so that it looks as the app does today.

/** The worker holds the app's files. If the browser has evicted one, the game goes without it. */
const FILE_TIMEOUT_MS = 2000;
/** The rule that the app shell writes the brand's colours in. */
const BRAND_SELECTOR = ':root:root';

const APP_FONT = 'Anuphan';

const appRules = () => [...document.querySelectorAll('style')].flatMap(({ sheet }) => [...(sheet?.cssRules ?? [])]);

function readFile(url: string) {
  const read = fetch(url).then(async (response) => (response.ok ? dataUrlOf(await response.blob()) : undefined));
  return waitAtMost(read, FILE_TIMEOUT_MS).catch(() => undefined);
}

export async function readFonts(): Promise<PracticeSetup['fonts']> {
  const languageFont = getComputedStyle(document.body).getPropertyValue('--font-language').trim();
  const fonts = appRules().map(async (rule) => {
    if (!(rule instanceof CSSFontFaceRule)) return [];
    const { style } = rule;
    const name = style.getPropertyValue('font-family');
    if (name !== APP_FONT && name !== languageFont) return [];
    const family = name === APP_FONT ? undefined : 'Language';
    const weight = style.getPropertyValue('font-weight') || 'normal';
    const unicodeRange = style.getPropertyValue('unicode-range') || 'U+0-10FFFF';
    const path = /url\("?([^")]+)/.exec(style.getPropertyValue('src'))?.[1];
    const url = path && (await readFile(path));
    return url ? [{ family, weight, unicodeRange, url }] : [];
  });
  return (await Promise.all(fonts)).flat();
}

export async function readBrand(): Promise<PracticeSetup['brand']> {
  const colours: Record<string, string> = {};
  for (const rule of appRules()) {
    if (!(rule instanceof CSSStyleRule) || rule.selectorText !== BRAND_SELECTOR) continue;
    for (const name of rule.style) colours[name] = rule.style.getPropertyValue(name).trim();
  }
  const hasOwnLogo = getComputedStyle(document.body).getPropertyValue('--brand-mark') !== '';
  return { name: settings.name, logoUrl: (hasOwnLogo && (await readFile(settings.logoUrl))) || null, colours };
}
