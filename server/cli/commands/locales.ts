import { isLanguageCode } from '#server/platform/config/languages.ts';
import { readConfig } from '#server/platform/config/load-config.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { checkLanguage } from '#server/platform/languages/check-language.ts';
import { languageCodes } from '#server/platform/languages/site-languages.ts';
import { BUILT_IN_LANGUAGES, PARTS } from '#server/platform/languages/templates.ts';
import { cataloguePath, namesIn, plainName } from '#server/platform/languages/translation-folder.ts';
import { writeTemplate } from '#server/platform/languages/write-template.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { escapeControls } from '#server/staff/terminal.ts';

function codeOf(word: string) {
  const code = plainName(word);
  if (isLanguageCode(code)) return code;
  throw new OperatorError(`"${word}" is not a language code. Expected one such as "vi", "he" or "pt-br".`);
}

const unlessNamed = (config: Config, code: string) =>
  languageCodes(config).includes(code)
    ? []
    : [`To offer the language, add "${code}" to brand.languages in the config file.`];

function init(config: Config, code: string) {
  const lines = PARTS.map((part) => {
    const file = cataloguePath(config.locales.folder, code, part);
    const added = writeTemplate(file, code, part);
    return `${file}: ${added > 0 ? `${added} ${added === 1 ? 'text' : 'texts'} added` : 'has every text'}`;
  });
  const wanted = BUILT_IN_LANGUAGES.includes(code) ? 'only the texts that you want to change' : 'the texts';
  return [...lines, `Fill in ${wanted}, run "lantern locales check", and restart.`, ...unlessNamed(config, code)];
}

function check(config: Config, only: string | undefined) {
  const { folder } = config.locales;
  const found = namesIn(folder).map(plainName).filter(isLanguageCode);
  const codes = only ? [only] : [...new Set([...languageCodes(config), ...found])];
  const reports = codes.map((code) => ({ ...checkLanguage(config, code), advice: unlessNamed(config, code) }));
  const notes = reports.flatMap((report) => [...report.notes, ...report.advice]);
  const problems = reports.flatMap((report) => report.problems);
  if (problems.length > 0) {
    const count = `${problems.length} ${problems.length === 1 ? 'problem' : 'problems'} in the translations:`;
    throw new OperatorError(count, [...problems, '', ...notes]);
  }
  return notes.length > 0 ? [...notes, 'Nothing is broken.'] : [`There are no translations in ${folder}.`];
}

/** `lantern locales init <code>` and `lantern locales check [code]`. */
export function locales(configFile: string | undefined, action: string, word: string | undefined): string {
  const code = word === undefined ? undefined : codeOf(word);
  if (action === 'check') return check(readConfig(configFile), code).map(escapeControls).join('\n');
  if (action === 'init' && code) return init(readConfig(configFile), code).join('\n');
  throw new OperatorError('Expected "lantern locales init <code>" or "lantern locales check [code]".');
}
