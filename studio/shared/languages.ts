import type { StudioLanguage } from '#contract/play/studio-languages.ts';
import { catalogues } from './texts.gen.ts';

/** The element in which the server gives a game's page the site's `PageLanguage`s. A saved copy keeps it. */
export const LANGUAGES_ELEMENT_ID = 'site-languages';

export interface PageLanguage extends Omit<StudioLanguage, 'font'> {
  fontUrl?: string;
}

/** Every language's texts: the studio's own, under those of the site. */
export const cataloguesWith = (languages: readonly PageLanguage[]) => ({
  ...catalogues,
  ...Object.fromEntries(
    languages.map(({ code, messages }) => [code, { ...(catalogues[code] ?? catalogues.en), ...messages }]),
  ),
});
