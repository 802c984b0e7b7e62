import { decodeText, markedEncoding } from '#server/platform/decode-text.ts';
import { BadFile } from './remarks.ts';

export { MAX_FILE_MB } from '#contract/staff/import-limits.ts';

// Western text also decodes as Windows-874, but gives only isolated Thai letters.
const ifThai = (text: string | undefined) => (/[ก-๎]{3}/.test(text ?? '') ? text : undefined);

/** Reads a file as Excel and Notepad save them: UTF-8, UTF-16 with its mark, or Thai Windows-874. */
export function readText(bytes: Buffer, encoding: string | undefined): string {
  const named = encoding ?? markedEncoding(bytes);
  const text = named
    ? decodeText(bytes, named)
    : (decodeText(bytes, 'utf-8') ?? ifThai(decodeText(bytes, 'windows-874')));
  if (text !== undefined && !text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  const tried = named ?? 'UTF-8, UTF-16, Windows-874';
  throw new BadFile(
    (i18n) =>
      i18n._('The file is not text in {tried}. Save it as UTF-8, or name its encoding with --encoding.', { tried }),
    'encoding',
  );
}
