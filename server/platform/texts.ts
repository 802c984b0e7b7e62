import { setupI18n, type AllMessages, type Messages } from '@lingui/core';
import type { Localized } from './localized.ts';
import { catalogues } from './texts.gen.ts';

/** One language's messages. The extractor finds only calls written as `i18n._('A literal text')`. */
export interface Texts {
  locale: string;
  _(message: string, values?: Record<string, string | number>): string;
}

// Lingui decodes sequences such as `\u0041` even inside a value, so a value's backslashes are encoded first.
const asLiteral = (value: string | number) => (typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value);

function createTexts(locale: string, own?: Messages): Texts {
  const lingui = setupI18n({ locale, messages: { [locale]: { ...(catalogues[locale] ?? catalogues.en), ...own } } });
  return {
    locale,
    _: (message, values = {}) =>
      lingui._(message, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, asLiteral(value)]))),
  };
}

const textsByLanguage = (own: AllMessages) =>
  new Map(Object.keys({ ...catalogues, ...own }).map((language) => [language, createTexts(language, own[language])]));

let byLanguage = textsByLanguage({});

/** Lays an operator's texts over the built-in ones. It is called at start, so never keep a text in a module's constant. */
export function setOperatorTexts(own: AllMessages): void {
  byLanguage = textsByLanguage(own);
}

/** A language without a catalogue gets English. */
export const textsIn = (language: string) => byLanguage.get(language) ?? byLanguage.get('en') ?? createTexts('en');

/** Writes a text in each language that has a catalogue, for a reader whose language is not known yet. */
export const inEveryLanguage = (write: (i18n: Texts, language: string) => string): Localized =>
  Object.fromEntries([...byLanguage].map(([language, i18n]) => [language, write(i18n, language)]));
