import type { StudioLanguage } from '#contract/play/studio-languages.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { siteLanguages } from '#server/platform/languages/site-languages.ts';

/** The players' languages in which the games differ from the studio's build. English is what any other one gets. */
export const studioLanguages = (config: Config): StudioLanguage[] =>
  siteLanguages(config)
    .filter(({ code }) => code === 'en' || config.brand.languages.includes(code))
    .filter(({ isBuiltIn, font, messages }) => !isBuiltIn || font || Object.keys(messages.studio).length > 0)
    .map(({ code, direction, font, messages }) => ({ code, direction, font, messages: messages.studio }));
