import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, OperatorError } from '../operator-error.ts';
import { PARTS, type Part } from './templates.ts';

export function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    throw new OperatorError(`locales.folder: cannot read ${folder} (${describeError(error)})`);
  }
}

/** Translators' tools write `pt_BR` for `pt-br`, and Windows does not mind a name's case. */
export const plainName = (name: string) => name.toLowerCase().replaceAll('_', '-');

function find(folder: string, wanted: string) {
  const [name = wanted, other] = namesIn(folder).filter((candidate) => plainName(candidate) === wanted);
  if (other) throw new OperatorError(`${folder} has both ${name} and ${other}; keep one of them`);
  return join(folder, name);
}

export const languageFolder = (folder: string, code: string) => find(folder, code);

/** Where a language's catalogue is, or would be written. */
export const cataloguePath = (folder: string, code: string, part: Part) =>
  find(languageFolder(folder, code), `${part}.po`);

export const partsWithFiles = (folder: string, code: string) =>
  PARTS.filter((part) => existsSync(cataloguePath(folder, code, part)));
