import type { MessageDescriptor } from '@lingui/core';
import type { OutputOf } from '#contract/core/call.ts';
import type { SettingKey } from '#contract/staff/setting-keys.ts';
import type { staffSettings } from '#contract/staff/settings.ts';

export type SiteSettings = OutputOf<typeof staffSettings>;

type Kind = 'switch' | 'number' | 'year' | 'text' | 'theme' | 'colour' | 'picture' | 'numbers' | 'tickets' | 'contacts';

/** How the form shows one setting. */
export interface Field {
  key: SettingKey;
  kind: Kind;
  label: MessageDescriptor;
  hint?: MessageDescriptor;
  /** What a list's entries are for: the days from 1, or the levels from this one. */
  entries?: 'days' | { firstLevel: number };
  /** Why a flag cannot work, while the gateway says that it cannot. */
  needs?: MessageDescriptor;
}

export interface FieldGroup {
  title: MessageDescriptor;
  hint?: MessageDescriptor;
  fields: Field[];
}

/** What is wrong with a value, by the place in it: `''` for the whole, `'2'` for an entry, `'2.url'` for its part. */
export type Problems = Partial<Record<string, string>>;

export interface InputProps<Value> {
  field: Field;
  value: Value;
  onChange: (value: Value) => void;
  problems: Problems;
  site: SiteSettings;
}

export function settingOf({ settings }: SiteSettings, key: SettingKey) {
  const setting = settings.find((row) => row.key === key);
  if (!setting) throw new Error(`The gateway has no setting ${key}.`);
  return setting;
}
