import { readdirSync } from 'node:fs';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { packagePath } from '../paths.ts';
import { keyOf, readPoFile, type PoEntry } from './po-file.ts';

/** Each part of the product has a catalogue, `<part>.po`. The studio's holds the texts of the games. */
export const PARTS = ['app', 'office', 'gateway', 'studio'] as const;
export type Part = (typeof PARTS)[number];

/** The languages that the package brings. */
export const BUILT_IN_LANGUAGES = readdirSync(packagePath('locales')).filter((name) => !name.includes('.'));

export interface TemplateText extends PoEntry {
  /** Lingui's ids. A text has two where it is written both with a macro and without. */
  ids: string[];
}

const EXPLICIT_ID = 'js-lingui-explicit-id';

/** The texts that a part uses in this release, with their built-in translation, by `keyOf`. */
export function readTemplate(part: Part, language = 'en'): Map<string, TemplateText> {
  const texts = new Map<string, TemplateText>();
  for (const entry of readPoFile(packagePath('locales', language, `${part}.po`))) {
    if (!entry.source || entry.isObsolete) continue;
    const id = entry.comments.extracted?.includes(EXPLICIT_ID)
      ? entry.source
      : generateMessageId(entry.source, entry.context);
    texts.set(keyOf(entry), { ...entry, ids: [...(texts.get(keyOf(entry))?.ids ?? []), id] });
  }
  return texts;
}
