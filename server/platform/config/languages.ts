import type { LanguageOption } from '#contract/site/app-settings.ts';

// Code: [region, name in its own script]
const LANGUAGES: Record<string, [string, string]> = {
  th: ['TH', 'ไทย'],
  en: ['GB', 'English'],
  ar: ['SA', 'العربية'],
  bn: ['BD', 'বাংলা'],
  de: ['DE', 'Deutsch'],
  el: ['GR', 'Ελληνικά'],
  es: ['ES', 'Español'],
  fa: ['IR', 'فارسی'],
  fr: ['FR', 'Français'],
  gu: ['IN', 'ગુજરાતી'],
  hi: ['IN', 'हिन्दी'],
  id: ['ID', 'Bahasa Indonesia'],
  it: ['IT', 'Italiano'],
  ja: ['JP', '日本語'],
  kk: ['KZ', 'Қазақша'],
  km: ['KH', 'ខ្មែរ'],
  kn: ['IN', 'ಕನ್ನಡ'],
  ko: ['KR', '한국어'],
  lo: ['LA', 'ລາວ'],
  mn: ['MN', 'Монгол'],
  mr: ['IN', 'मराठी'],
  ms: ['MY', 'Bahasa Melayu'],
  my: ['MM', 'မြန်မာ'],
  ne: ['NP', 'नेपाली'],
  nl: ['NL', 'Nederlands'],
  pl: ['PL', 'Polski'],
  pt: ['PT', 'Português'],
  'pt-br': ['BR', 'Português (Brasil)'],
  ru: ['RU', 'Русский'],
  si: ['LK', 'සිංහල'],
  sw: ['KE', 'Kiswahili'],
  ta: ['IN', 'தமிழ்'],
  te: ['IN', 'తెలుగు'],
  'tl-ph': ['PH', 'Tagalog'],
  tr: ['TR', 'Türkçe'],
  ur: ['PK', 'اردو'],
  uz: ['UZ', 'Oʻzbekcha'],
  vi: ['VN', 'Tiếng Việt'],
  'zh-cn': ['CN', '简体中文'],
  'zh-tw': ['TW', '繁體中文'],
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES);

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

export const nameIn = (reader: string, code: string) =>
  new Intl.DisplayNames([reader, 'en'], { type: 'language', fallback: 'none' }).of(code);

/** A language that Unicode knows, in lower case, with an optional region or script: "he", "pt-br", "sr-latn". */
export const isLanguageCode = (code: string) =>
  Object.hasOwn(LANGUAGES, code) ||
  (/^[a-z]{2,3}(-[a-z]{2}|-[a-z]{4})?$/.test(code) && nameIn('en', code.replace(/-.*/, '')) !== undefined);

export function languageOption(code: string): LanguageOption {
  const [region, listedName] = LANGUAGES[code] ?? [];
  const name = listedName ?? (isLanguageCode(code) ? nameIn(code, code) : undefined) ?? code;
  return { code, name, tag: region && !code.includes('-') ? `${code}-${region}` : code };
}

/** The direction of the script that the language is usually written in. */
export const usualDirection = (code: string) =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(code).maximize().script ?? '') ? 'rtl' : 'ltr';

/** The language to answer in: the one asked for, in any case, or else the brand's default. */
export const answerLanguage = (query: { language?: string }, config: { brand: { languages: [string, ...string[]] } }) =>
  query.language?.toLowerCase() ?? config.brand.languages[0];
