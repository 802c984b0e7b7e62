import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import type { StaffCommand } from '../staff/command.ts';
import type { StaffRequest } from '../staff/perform.ts';

// A container's user may have no name.
function loginName(): string {
  try {
    return process.env.SUDO_USER || userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}

function readTextFile(name: string, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new OperatorError(`--${name}: cannot read ${file} as UTF-8 text (${describeError(error)})`);
  }
}

/** Reads the words that follow a command's name. */
export function readStaffRequest(command: StaffCommand, words: string[]): { request: StaffRequest; json: boolean } {
  const misuse = (problem: string) => new OperatorError(`${problem} See "lantern ${command.name} --help".`);
  const all = Object.entries(command.arguments);
  const options: ParseArgsConfig['options'] = { json: { type: 'boolean' }, by: { type: 'string' } };
  for (const [name, { kind, isRepeatable = false }] of all) {
    if (kind !== 'word') options[name] = { type: kind === 'switch' ? 'boolean' : 'string', multiple: isRepeatable };
  }
  let parsed;
  try {
    parsed = parseArgs({ args: words, options, allowPositionals: true });
  } catch (error) {
    throw misuse(`${describeError(error).split(/\.(?:\s|$)/)[0]}.`);
  }

  const values: StaffRequest['values'] = {};
  for (const [name, { kind, isPath }] of all) {
    const given = kind === 'word' ? parsed.positionals.shift() : parsed.values[name];
    if (typeof given === 'string')
      values[name] = kind === 'file' ? readTextFile(name, given) : isPath ? resolve(given) : given;
    else if (given === true) values[name] = true;
    else if (Array.isArray(given)) values[name] = given.map(String);
  }
  if (parsed.positionals.length > 0) throw misuse(`"${parsed.positionals[0]}" is one word too many: quote a text.`);
  const actor = String(parsed.values.by ?? '').trim() || loginName();
  return { request: { command: command.name, actor, values }, json: parsed.values.json === true };
}
