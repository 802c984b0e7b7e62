import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { PARTS } from '#server/platform/languages/templates.ts';
import { packagePath } from '#server/platform/paths.ts';

/** Holds `vi`, with the texts of the main screens. */
export const TRANSLATIONS = packagePath('tests/support/translations');

/** The letters that the built-in font's Latin part lacks. */
export const VIETNAMESE_FONT = packagePath(
  'node_modules/@fontsource/anuphan/files/anuphan-vietnamese-400-normal.woff2',
);

const ARABIC_LETTERS = 'ابجدهفغحيظكلمنوثقرستعذصخضز';

/** A right-to-left pseudo-language: Arabic letters for the Latin ones, except in placeholders and marks. */
export function pseudoText(english) {
  let depth = 0;
  return english.replace(/<\/?\w+\/?>|[{}a-z]/gi, (found) => {
    if (found === '{') depth++;
    if (found === '}') depth--;
    const isLetter = /^[a-z]$/i.test(found) && depth % 2 === 0;
    return isLetter ? ARABIC_LETTERS[found.toLowerCase().charCodeAt(0) - 97] : found;
  });
}

/** Fills in a language's templates as a translator's tool does, which writes each file anew. */
export function fillIn(folder, translatorOf) {
  for (const part of PARTS) {
    const file = join(folder, `${part}.po`);
    const [table, translate] = [po.parse(readFileSync(file)), translatorOf(part)];
    for (const entry of Object.values(table.translations).flatMap((entries) => Object.values(entries))) {
      if (entry.msgid) entry.msgstr = [translate(entry.msgid, entry.msgctxt) ?? ''];
    }
    writeFileSync(file, po.compile(table));
  }
}

export function intoVietnamese(part) {
  const { translations } = po.parse(readFileSync(join(TRANSLATIONS, `vi/${part}.po`)));
  return (text, context = '') => translations[context]?.[text]?.msgstr[0];
}
