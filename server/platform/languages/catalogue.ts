import type { Messages } from '@lingui/core';
import { compileTranslation } from './compile-translation.ts';
import { isFuzzy, keyOf, readPoFile, type PoEntry } from './po-file.ts';
import type { TemplateText } from './templates.ts';

/** What one of the operator's files supplies. */
export interface Catalogue {
  messages: Messages;
  translated: number;
  fuzzy: number;
  /** Translations that are left out because they are broken. Each names its file and line. */
  problems: string[];
  /** Translations of texts that this release does not have. */
  unused: PoEntry[];
}

const quoted = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const describeEntry = (file: string, { line, source }: PoEntry, what: string) =>
  `${file}, line ${line}: ${quoted(source)}: ${what}`;

export function readCatalogue(file: string, template: Map<string, TemplateText>): Catalogue {
  const catalogue: Catalogue = { messages: {}, translated: 0, fuzzy: 0, problems: [], unused: [] };
  const used = new Map<string, PoEntry>();
  for (const entry of readPoFile(file)) {
    if (!entry.source || entry.isObsolete || !entry.translation.trim()) continue;
    const report = (what: string) => describeEntry(file, entry, what);
    const [text, earlier] = [template.get(keyOf(entry)), used.get(keyOf(entry))];
    if (!text) catalogue.unused.push(entry);
    else if (isFuzzy(entry)) catalogue.fuzzy++;
    else if (!earlier) {
      const compiled = compileTranslation(text.source, entry.translation);
      if ('problem' in compiled) catalogue.problems.push(report(compiled.problem));
      else {
        used.set(keyOf(entry), entry);
        for (const id of text.ids) catalogue.messages[id] = compiled.message;
      }
    } else if (earlier.translation !== entry.translation) {
      catalogue.problems.push(report(`line ${earlier.line} has another translation of this text`));
    }
  }
  return { ...catalogue, translated: used.size };
}
