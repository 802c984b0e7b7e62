import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { isAllowedLink } from '#contract/core/links.ts';
import { COLOUR, type ContactSetting, type Setting } from '#contract/staff/settings.ts';
import type { Field, Problems } from './field.ts';

type Bounds = Setting['bounds'];

function numberProblem(value: unknown, { min = 0, max = Number.MAX_SAFE_INTEGER }: Bounds) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return undefined;
  const [least, most] = [i18n.number(min), i18n.number(max)];
  return t`Enter a whole number from ${least} to ${most}.`;
}

function yearProblem(value: unknown, bounds: Bounds) {
  const [first, last] = [String(bounds.min), String(bounds.max)];
  return numberProblem(value, bounds) && t`Enter a Western year from ${first} to ${last}.`;
}

function textProblem(value: string, { maxLength = Infinity }: Bounds) {
  const { length } = value.trim();
  return length > 0 && length <= maxLength ? undefined : t`Enter 1 to ${maxLength} characters.`;
}

function listProblems({ key }: Field, numbers: number[], bounds: Bounds) {
  const mustRise = key === 'wallet.rankCoins';
  return numbers.map((number, index) => {
    const fails = mustRise && number <= (numbers[index - 1] ?? 0);
    return [index, numberProblem(number, bounds) ?? (fails ? t`Enter more than the level before.` : undefined)];
  });
}

const contactProblems = (contacts: ContactSetting[], bounds: Bounds) =>
  contacts.flatMap(({ title, url }, index) => [
    [`${index}.title`, textProblem(title, bounds)],
    [
      `${index}.url`,
      isAllowedLink(url) ? undefined : t`Enter a link that starts with https:, mailto:, tel:, line:, tg: or /.`,
    ],
  ]);

function problemsByPlace(field: Field, value: unknown, bounds: Bounds) {
  if (field.kind === 'number') return [['', numberProblem(value, bounds)]];
  if (field.kind === 'year') return [['', value !== undefined && yearProblem(value, bounds)]];
  if (field.kind === 'text') return [['', textProblem(value as string, bounds)]];
  if (field.kind === 'numbers') return listProblems(field, value as number[], bounds);
  if (field.kind === 'contacts') return contactProblems(value as ContactSetting[], bounds);
  const isBadColour = field.kind === 'colour' && typeof value === 'string' && !COLOUR.test(value);
  return isBadColour ? [['', t`Enter a colour such as #7c3aed.`]] : [];
}

/** Says in the reader's language what the config file's schema would refuse. The gateway has the last word. */
export const findProblems = (field: Field, value: unknown, bounds: Bounds) =>
  Object.fromEntries(problemsByPlace(field, value, bounds).filter(([, problem]) => problem)) as Problems;
