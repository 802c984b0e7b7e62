import { join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import type { Config } from '../config/schema.ts';
import { OperatorError } from '../operator-error.ts';
import { describeEntry, readCatalogue } from './catalogue.ts';
import { readFont } from './font.ts';
import type { PoEntry } from './po-file.ts';
import { missingLanguage } from './site-languages.ts';
import { BUILT_IN_LANGUAGES, PARTS, readTemplate, type Part } from './templates.ts';
import { cataloguePath, languageFolder, namesIn, partsWithFiles, plainName } from './translation-folder.ts';

export interface LanguageReport {
  /** How far the translation has come, and what has no effect. */
  notes: string[];
  problems: string[];
}

const MOST_UNUSED_SHOWN = 10;

function describeUnused(file: string, unused: PoEntry[], sources: string[]) {
  const lines = unused.slice(0, MOST_UNUSED_SHOWN).map((entry) => {
    const nearest = closest(entry.source, sources);
    const hint = nearest === entry.source ? 'Its msgctxt differs' : `The nearest is ${JSON.stringify(nearest)}`;
    return describeEntry(file, entry, `this release has no such text in this file. ${hint}.`);
  });
  const rest = unused.length - lines.length;
  return rest > 0 ? [...lines, `${file}: ${rest} more texts are not in this release`] : lines;
}

function checkCatalogue(file: string, code: string, part: Part): LanguageReport {
  const template = readTemplate(part);
  const { translated, fuzzy, problems, unused } = readCatalogue(file, template);
  const verb = BUILT_IN_LANGUAGES.includes(code) ? 'overridden' : 'translated';
  const count = `${file}: ${translated} of ${template.size} texts ${verb}`;
  const sources = [...template.values()].map(({ source }) => source);
  return {
    notes: [fuzzy > 0 ? `${count}, and ${fuzzy} left out as fuzzy` : count, ...describeUnused(file, unused, sources)],
    problems,
  };
}

/** Such as `vi.po`, or `app.po.txt` from Notepad. Compiled files, templates and editors' backups are not meant. */
const strayFiles = (folder: string) =>
  namesIn(folder).filter(
    (name) => /^[^.].*\.po(\.txt)?$/i.test(name) && !PARTS.some((part) => plainName(name) === `${part}.po`),
  );

/** Finds all that is wrong with a language, where a start would stop at the first unreadable file. */
export function checkLanguage({ locales }: Config, code: string): LanguageReport {
  const report: LanguageReport = { notes: [], problems: [] };
  function attempt(check: () => LanguageReport | void) {
    try {
      const { notes = [], problems = [] } = check() ?? {};
      report.notes.push(...notes);
      report.problems.push(...problems);
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      report.problems.push(error.message);
    }
  }
  const [folder, parts] = [languageFolder(locales.folder, code), partsWithFiles(locales.folder, code)];
  for (const part of parts) attempt(() => checkCatalogue(cataloguePath(locales.folder, code, part), code, part));
  if (!BUILT_IN_LANGUAGES.includes(code)) {
    const absent = PARTS.filter((part) => !parts.includes(part));
    if (parts.length === 0) report.problems.push(missingLanguage(folder, code));
    else
      report.notes.push(...absent.map((part) => `${join(folder, `${part}.po`)}: missing, so its texts are in English`));
  }
  for (const name of strayFiles(folder)) {
    report.problems.push(
      `${join(folder, name)} is not read: the names are ${PARTS.map((part) => `${part}.po`).join(', ')}`,
    );
  }
  const font = locales.languages[code]?.font;
  if (font) attempt(() => void readFont(code, font));
  return report;
}
