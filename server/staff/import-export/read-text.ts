import { readFile, stat } from 'node:fs/promises';
import { decodeText, markedEncoding } from '#server/platform/decode-text.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';

export const MAX_FILE_MB = 64;

// Western text also decodes as Windows-874, but gives only isolated Thai letters.
const ifThai = (text: string | undefined) => (/[ก-๎]{3}/.test(text ?? '') ? text : undefined);

export async function readBytes(file: string): Promise<Buffer> {
  const unreadable = (error: unknown): never => {
    throw new OperatorError(`Cannot read ${file} (${describeError(error)})`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_FILE_MB * 1024 * 1024) {
    throw new OperatorError(`${file} is larger than ${MAX_FILE_MB} MB. Split it.`);
  }
  return readFile(file).catch(unreadable);
}

/** Reads a file as Excel and Notepad save them: UTF-8, UTF-16 with its mark, or Thai Windows-874. */
export function readText(file: string, bytes: Buffer, encoding: string | undefined): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === '504b' || mark === 'd0cf') throw new OperatorError(`${file} is a workbook. Save it as CSV.`);
  const named = encoding ?? markedEncoding(bytes);
  const text = named
    ? decodeText(bytes, named)
    : (decodeText(bytes, 'utf-8') ?? ifThai(decodeText(bytes, 'windows-874')));
  if (text === undefined || text.includes('\0')) {
    const known = named ?? 'UTF-8, UTF-16 or Windows-874';
    throw new OperatorError(`${file} is not ${known} text. Save it as UTF-8, or name its encoding with --encoding.`);
  }
  return text.replace(/\r\n?/g, '\n');
}
