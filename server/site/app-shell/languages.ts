import type { Messages } from '@lingui/core';
import type { AppLanguage } from '#contract/site/app-settings.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { siteLanguages, type SiteLanguage } from '#server/platform/languages/site-languages.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { BuildOutput } from './build-output.ts';
import { localFormats } from './local-formats.ts';

/** What the app shell and the public pages need for one of the brand's languages. */
export interface ShellLanguage {
  setting: AppLanguage;
  /** The operator's texts, by Lingui's id. */
  messages: Messages;
  /** The script of its catalogue, and its fonts, for a page to preload. */
  scripts: string[];
  fonts: string[];
  /** The files that the build lacks, by URL path. */
  files: [string, Buffer][];
  css: string;
}

/** The default one first. */
export type ShellLanguages = [ShellLanguage, ...ShellLanguage[]];

/** A script like those of the build, with the operator's texts in their places. The app then loads only this one. */
function catalogueFile({ code, messages }: SiteLanguage, build: BuildOutput): [string, Buffer] {
  const { ids, catalogues } = build.readTexts();
  const builtIn = catalogues[code] ?? catalogues.en;
  const list = ids.map((id, index) => messages.app[id] ?? builtIn?.[index]);
  const script = Buffer.from(`export const messages=${JSON.stringify(list)};`);
  return [`/assets/${code}-${sha256(script).slice(0, 10)}.js`, script];
}

/** The last rule is for its name and its offer, which show inside a page in another language. */
function fontCss({ code, tag }: SiteLanguage, url: string) {
  const family = `Language-${code}`;
  return [
    `@font-face{font-family:${family};font-display:swap;src:url(${url})}`,
    `:root[lang=${tag}]{--font-language:${family}}`,
    `body [lang=${tag}],body [lang=${tag}] *{font-family:${family},var(--font-ui)}`,
  ].join('');
}

function shellLanguage(language: SiteLanguage, build: BuildOutput | undefined): ShellLanguage {
  const { code, tag, name, direction, font, isBuiltIn } = language;
  const hasOwnTexts = Object.keys(language.messages.app).length > 0;
  const catalogue = build && (hasOwnTexts || !isBuiltIn) ? catalogueFile(language, build) : undefined;
  const fontFile: [string, Buffer] | undefined = font && [`/assets/${font.fileName}`, font.body];
  return {
    setting: {
      code,
      tag,
      name,
      dir: direction === 'rtl' ? direction : undefined,
      catalogueUrl: catalogue?.[0],
      formats: isBuiltIn ? undefined : localFormats(tag),
    },
    messages: language.messages.app,
    scripts: [catalogue?.[0] ?? build?.catalogues[code] ?? []].flat(),
    // A language's own font comes first, so the built-in ones may never be needed.
    fonts: fontFile ? [fontFile[0]] : (build?.fonts[code] ?? build?.fonts.en ?? []),
    files: [catalogue, fontFile].filter((file) => file !== undefined),
    css: fontFile ? fontCss(language, fontFile[0]) : '',
  };
}

/** The development server has no `build`, and shows only the built-in texts. */
export const shellLanguages = (config: Config, build?: BuildOutput) =>
  config.brand.languages.flatMap((code) =>
    siteLanguages(config)
      .filter((language) => language.code === code)
      .map((language) => shellLanguage(language, build)),
  ) as ShellLanguages;

export const findLanguage = (languages: ShellLanguages, code: string) =>
  languages.find(({ setting }) => setting.code === code) ?? languages[0];

export const languageAttributes = ({ setting: { tag, dir } }: ShellLanguage) =>
  dir ? `lang="${tag}" dir="${dir}"` : `lang="${tag}"`;
