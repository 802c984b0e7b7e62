import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { decodeText, markedEncoding } from '../decode-text.ts';
import { applyTranslations } from '../languages/apply-translations.ts';
import { describeError, OperatorError } from '../operator-error.ts';
import { withAddresses } from './addresses.ts';
import { ConfigSchema, type Config } from './schema.ts';

export function explainIssue(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? 'the top level';
  if (issue.expected === 'never') return `${key} is not a known setting`;
  if (issue.input === undefined) return `${key} is missing`;
  const expected = issue.message.startsWith('expected') ? issue.message : `expected ${issue.expected?.toLowerCase()}`;
  return `${key}: ${expected}, but found ${JSON.stringify(issue.input).slice(0, 80)}`;
}

/** Checks the settings and fills in the defaults. */
export function parseConfig(settings: unknown, source = 'The config'): Config {
  if (Array.isArray(settings)) throw new OperatorError(`${source}: expected an object, but found a list`);
  const result = v.safeParse(ConfigSchema, settings, { abortPipeEarly: true });
  if (!result.success) throw new OperatorError(`${source}: ${result.issues.map(explainIssue).join('; ')}`);
  const { countryHeader, trustedProxies, restrictedCountries, allowedCountries } = result.output.site;
  if (restrictedCountries.length + allowedCountries.length > 0 && !(countryHeader && trustedProxies.length > 0)) {
    throw new OperatorError(`${source}: rules by country need site.countryHeader and site.trustedProxies`);
  }
  if (result.output.site.gatewayUrl && !result.output.site.publicUrl) {
    throw new OperatorError(`${source}: site.gatewayUrl needs site.publicUrl, the address of the app`);
  }
  return result.output;
}

function readText(file: string): string {
  let bytes;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new OperatorError(`LANTERN_CONFIG: cannot read ${file} (${describeError(error)})`);
  }
  const text = decodeText(bytes, markedEncoding(bytes));
  if (text === undefined) throw new OperatorError(`${file}: the text is not UTF-8; save it again with that encoding`);
  return text;
}

/** Reads a JSON file that may have comments. Other files are named relative to it. */
export function readConfig(file: string | undefined, variables = process.env): Config {
  if (!file) return parseConfig(withAddresses({}, variables));
  const text = readText(file);
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new OperatorError(`${file}, line ${line}: not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  const config = parseConfig(withAddresses(settings ?? {}, variables), file);
  const beside = (path: string) => resolve(dirname(file), path);
  const { brand, download } = config;
  for (const key of ['logo', 'icon', 'hero'] as const) brand[key] &&= beside(brand[key]);
  brand.screenshots &&= brand.screenshots.map(beside);
  for (const icon of Object.values(brand.footer).flat()) icon.image &&= beside(icon.image);
  for (const provider of Object.values(config.games.providers)) provider.publicKey = beside(provider.publicKey);
  config.locales.folder = beside(config.locales.folder);
  for (const language of Object.values(config.locales.languages)) language.font &&= beside(language.font);
  config.backups.folder &&= beside(config.backups.folder);
  download.signing &&= { certificate: beside(download.signing.certificate), key: beside(download.signing.key) };
  return config;
}

/** Reads the config file, and puts the translations that it names to use. */
export const loadConfig = (file: string | undefined) => applyTranslations(readConfig(file));
