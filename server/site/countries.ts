import { getCountryCallingCode } from 'libphonenumber-js/mobile';
import type { Country } from '#contract/site/site-lists.ts';
import { isLanguageCode, languageOption } from '#server/platform/config/languages.ts';
import type { Config } from '#server/platform/config/schema.ts';

export function listCountries({ register }: Config, language: string): Country[] {
  const tag = isLanguageCode(language) ? languageOption(language).tag : 'en';
  const names = new Intl.DisplayNames([tag, 'en'], { type: 'region' });
  return [...new Set(register.countries)].map((code) => ({
    code,
    dialingCode: getCountryCallingCode(code),
    name: names.of(code) ?? code,
  }));
}
