import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { po } from 'gettext-parser';
import { markedEncoding } from '../decode-text.ts';
import { refuseFileErrors } from '../operator-error.ts';
import { keyOf, readPoFile } from './po-file.ts';
import { BUILT_IN_LANGUAGES, readTemplate, type Part, type TemplateText } from './templates.ts';

const header = (code: string) =>
  [
    '# Write each translation after msgstr, and keep {placeholders} and <0>marks</0>. An empty one falls back.',
    'msgid ""',
    'msgstr ""',
    `"Language: ${code.replace(/-(\w\w)$/, (_, region: string) => `_${region.toUpperCase()}`)}\\n"`,
    '"MIME-Version: 1.0\\n"',
    '"Content-Type: text/plain; charset=UTF-8\\n"',
    '"Content-Transfer-Encoding: 8bit\\n"',
  ].join('\n');

/** `note` shows the built-in translation, by which an operator can find the text to override. */
function emptyEntry({ source, context, translation }: TemplateText) {
  const note = translation === source ? '' : translation;
  const entry = { msgid: source, msgctxt: context, msgstr: [''], comments: { extracted: note } };
  const table = { charset: 'utf-8', headers: {}, translations: { [context]: { [source]: entry } } };
  // The library puts a header first. Unfolded lines can be searched for.
  return po.compile(table, { foldLength: 0 }).toString().trim().split('\n\n').at(-1);
}

/** Appending leaves every byte of a translator's work alone, so the addition follows the file's encoding and lines. */
function append(file: string, text: string) {
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const encoding = markedEncoding(bytes);
  const lines =
    bytes.length === 0 ? text : `\n${text}`.replaceAll('\n', /\r\0?\n/.test(bytes.toString('latin1')) ? '\r\n' : '\n');
  const addition = Buffer.from(lines, encoding ? 'utf16le' : 'utf8');
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, encoding === 'utf-16be' ? addition.swap16() : addition);
}

/** Gives a catalogue an empty entry for each text that it lacks, and says how many those were. */
export function writeTemplate(file: string, code: string, part: Part): number {
  const entries = existsSync(file) ? readPoFile(file).filter(({ isObsolete }) => !isObsolete) : [];
  const present = new Set(entries.map(keyOf));
  const template = readTemplate(part, BUILT_IN_LANGUAGES.includes(code) ? code : 'en');
  const missing = [...template.values()].filter((text) => !present.has(keyOf(text)));
  if (missing.length === 0) return 0;
  try {
    append(file, `${[...(entries.length === 0 ? [header(code)] : []), ...missing.map(emptyEntry)].join('\n\n')}\n`);
  } catch (error) {
    refuseFileErrors(error);
  }
  return missing.length;
}
