import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ContactSetting } from '#contract/staff/settings.ts';
import type { Field } from './field.ts';

export const THEMES = { dark: msg`Dark`, light: msg`Light`, system: msg`As on the phone` };

/** The address of a picture that staff have uploaded. The config file's picture is only a file's name. */
export const uploadIn = (value: unknown) => (typeof value === 'string' && value.startsWith('/') ? value : undefined);

function entryText(entry: number | string | null | ContactSetting) {
  if (typeof entry === 'number') return i18n.number(entry);
  if (entry === null) return t`None`;
  return typeof entry === 'string' ? entry : `${entry.title} (${entry.url})`;
}

/** A setting's value in a few words. */
export function valueText({ kind }: Field, value: unknown): string {
  if (typeof value === 'boolean') return value ? t`On` : t`Off`;
  if (typeof value === 'number') return kind === 'year' ? String(value) : i18n.number(value);
  if (Array.isArray(value)) return value.length > 0 ? value.map(entryText).join(' · ') : t`None`;
  if (typeof value !== 'string') return t`Not set`;
  if (kind === 'theme') return i18n._(THEMES[value as keyof typeof THEMES]);
  return kind === 'picture' && uploadIn(value) ? t`An uploaded picture` : value;
}
