import { readFileSync } from 'node:fs';
import { po, type GetTextTranslation } from 'gettext-parser';
import { decodeText, markedEncoding } from '../decode-text.ts';
import { describeError, OperatorError } from '../operator-error.ts';

export interface PoEntry {
  /** The English text. It is empty in the file's header. */
  source: string;
  context: string;
  translation: string;
  /** Where the translation starts. */
  line: number;
  comments: NonNullable<GetTextTranslation['comments']>;
  /** Commented out with `#~`. */
  isObsolete: boolean;
}

/** What tells one text from another. Some editors save accented letters in two parts. */
export const keyOf = ({ context, source }: Pick<PoEntry, 'context' | 'source'>) =>
  `${context}\u0004${source}`.normalize();

/** Translators' tools mark a guess, or a text that needs work, as fuzzy. */
export const isFuzzy = ({ comments }: PoEntry) => /\bfuzzy\b/.test(comments.flag ?? '');

// The parser gives no positions, and keeps one entry for each msgid. So each string gets its line's number in front.
const withLineNumbers = (text: string) =>
  text
    .split(/\r\n?|\n/)
    .map((line, index) => line.replace(/^\s*(#~\s*)?msg(id|str(\[\d+])?)(?=\s*("|$))/, `$& "${index + 1}:"`))
    // It also miscounts after a line that ends in a stray word, unless a space follows.
    .map((line) => (line.endsWith('\\') ? line : `${line} `))
    .join('\n');

const withoutNumber = (text: string) => text.replace(/^\d+:/, '');

function toEntry({ msgid, msgctxt = '', msgstr, comments = {} }: GetTextTranslation, isObsolete: boolean): PoEntry {
  const translation = msgstr?.[0] ?? '';
  return {
    source: withoutNumber(msgid),
    context: msgctxt,
    translation: withoutNumber(translation),
    line: parseInt(translation) || parseInt(msgid),
    comments,
    isObsolete,
  };
}

function syntaxProblem(file: string, message: string) {
  const line = Number(/(?:at line |")(\d+)(?::|\.|$)/.exec(message)?.[1]);
  const at = (number: number, cause: string) =>
    new OperatorError(`${file}${number ? `, line ${number}` : ''}: ${cause}`);
  // The parser has counted the line break by then.
  if (message.includes('End-of-line'))
    return at(line - 1, 'a quotation mark is missing, or one inside the text lacks its \\');
  if (message.includes('End-of-file')) return at(line, 'the file ends inside a text');
  if (message.includes('range error')) return at(line, 'expected one msgstr after this msgid');
  return at(line, 'expected msgid "…" or msgstr "…" in straight quotation marks, with \\" for one inside the text');
}

function readText(file: string): string {
  let bytes;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} (${describeError(error)})`);
  }
  const text = decodeText(bytes, markedEncoding(bytes));
  if (text === undefined) throw new OperatorError(`${file}: the text is not UTF-8; save it again with that encoding`);
  return text;
}

/** Every entry of a gettext file, in the file's order. */
export function readPoFile(file: string): PoEntry[] {
  const text = withLineNumbers(readText(file));
  try {
    const { translations, obsolete = {} } = po.parse(text, { validation: true });
    return [translations, obsolete]
      .flatMap((table) =>
        Object.values(table).flatMap((entries) =>
          Object.values(entries).map((entry) => toEntry(entry, table === obsolete)),
        ),
      )
      .toSorted((a, b) => a.line - b.line);
  } catch (error) {
    throw syntaxProblem(file, describeError(error));
  }
}
