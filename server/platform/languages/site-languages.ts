import type { Messages } from '@lingui/core';
import type { LanguageOption } from '#contract/site/app-settings.ts';
import { languageOption, usualDirection } from '../config/languages.ts';
import type { Config } from '../config/schema.ts';
import { OperatorError } from '../operator-error.ts';
import { readCatalogue } from './catalogue.ts';
import { readFont, type LanguageFont } from './font.ts';
import { BUILT_IN_LANGUAGES, PARTS, readTemplate, type Part } from './templates.ts';
import { cataloguePath, languageFolder, partsWithFiles } from './translation-folder.ts';

export interface SiteLanguage extends LanguageOption {
  direction: 'ltr' | 'rtl';
  font: LanguageFont | undefined;
  /** Whether the build has its catalogues. */
  isBuiltIn: boolean;
  /**
   * The compiled texts that the operator's files supply, by Lingui's id. Lay them over the built-in catalogue of the
   * same language, or else over the English one. In that case they include the operator's own English wording.
   */
  messages: Record<Part, Messages>;
  /** The broken translations, which were left out. Each names its file and line. */
  problems: string[];
  /** How many translations are of texts that this release does not have. */
  unused: number;
}

type Settings = Pick<Config, 'brand' | 'locales'>;

/** The brand's languages in order, and then those that only staff can choose. */
export const languageCodes = ({ brand, locales }: Settings) => [
  ...new Set([...brand.languages, ...Object.keys(locales.languages), ...BUILT_IN_LANGUAGES]),
];

export const missingLanguage = (folder: string, code: string) =>
  `The language "${code}" has no .po files in ${folder}. "lantern locales init ${code}" writes them.`;

function readLanguage({ locales }: Settings, code: string): SiteLanguage {
  const { name, direction = usualDirection(code), font } = locales.languages[code] ?? {};
  const isBuiltIn = BUILT_IN_LANGUAGES.includes(code);
  const parts = partsWithFiles(locales.folder, code);
  if (!isBuiltIn && parts.length === 0)
    throw new OperatorError(missingLanguage(languageFolder(locales.folder, code), code));
  const messages = { app: {}, office: {}, gateway: {}, studio: {} };
  const problems = [];
  let unused = 0;
  for (const part of parts) {
    const catalogue = readCatalogue(cataloguePath(locales.folder, code, part), readTemplate(part));
    messages[part] = catalogue.messages;
    problems.push(...catalogue.problems);
    unused += catalogue.unused.length;
  }
  const option = languageOption(code);
  return {
    ...option,
    name: name ?? option.name,
    direction,
    font: font ? readFont(code, font) : undefined,
    isBuiltIn,
    messages,
    problems,
    unused,
  };
}

function readLanguages(settings: Settings): SiteLanguage[] {
  const languages = languageCodes(settings).map((code) => readLanguage(settings, code));
  const english = languages.find(({ code }) => code === 'en');
  for (const { messages } of languages.filter(({ isBuiltIn }) => !isBuiltIn)) {
    for (const part of PARTS) messages[part] = { ...english?.messages[part], ...messages[part] };
  }
  return languages;
}

const alreadyRead = new WeakMap<Config['locales'], SiteLanguage[]>();

/** The languages of `languageCodes`. Their files are read once, since staff cannot override these settings. */
export function siteLanguages(settings: Settings): SiteLanguage[] {
  const languages = alreadyRead.get(settings.locales) ?? readLanguages(settings);
  alreadyRead.set(settings.locales, languages);
  return languages;
}

const MOST_PROBLEMS_SHOWN = 20;

/** What a start should say about the translations that it leaves out. */
export function translationWarnings(settings: Settings): string[] {
  const languages = siteLanguages(settings);
  const problems = languages.flatMap((language) => language.problems);
  const count = languages.reduce((sum, { unused }) => sum + unused, problems.length);
  const summary = `Translations left out: ${count}. "lantern locales check" says why.`;
  return count > 0 ? [...problems.slice(0, MOST_PROBLEMS_SHOWN), summary] : [];
}
