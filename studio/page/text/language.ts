import { i18n } from '@lingui/core';
import { cataloguesWith, LANGUAGES_ELEMENT_ID, type PageLanguage } from '../../shared/languages.ts';

/** It comes first in the style sheet's list of fonts, and exists only for a language that brings one. */
const LANGUAGE_FONT = 'Language';

/** Must run before any text is used. A language that the page lacks gets English. */
export function activateLanguage(wanted: string | null, { isOffline }: { isOffline: boolean }): void {
  const languages = JSON.parse(document.getElementById(LANGUAGES_ELEMENT_ID)?.textContent ?? '[]') as PageLanguage[];
  const catalogues = cataloguesWith(languages);
  const locale = Object.keys(catalogues).find((code) => code === wanted) ?? 'en';
  i18n.load(catalogues);
  i18n.activate(locale);

  const { direction = 'ltr', fontUrl } = languages.find(({ code }) => code === locale) ?? {};
  Object.assign(document.documentElement, { lang: locale, dir: direction });
  if (fontUrl && !isOffline) document.fonts.add(new FontFace(LANGUAGE_FONT, `url(${fontUrl})`, { display: 'swap' }));
}
