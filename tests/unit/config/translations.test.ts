import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { locales } from '#server/cli/commands/locales.ts';
import { loadConfig } from '#server/platform/config/load-config.ts';
import { compileTranslation } from '#server/platform/languages/compile-translation.ts';
import { readPoFile } from '#server/platform/languages/po-file.ts';
import { siteLanguages, translationWarnings } from '#server/platform/languages/site-languages.ts';
import { PARTS, readTemplate } from '#server/platform/languages/templates.ts';
import { writeTemplate } from '#server/platform/languages/write-template.ts';
import { inEveryLanguage, setOperatorTexts, textsIn } from '#server/platform/texts.ts';
import { catalogues } from '#studio/shared/texts.gen.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';

afterEach(() => setOperatorTexts({}));

const entry = (source, translation) => `msgid "${source}"\nmsgstr "${translation}"\n\n`;
const REASON = entry('Reason: {reason}', 'Lý do: {reason}');
const reasonIn = (language) => textsIn(language)._('Reason: {reason}', { reason: 'x' });

/** Writes a config file and its translations, and gives the config file's path. */
function siteWith(files, settings = {}) {
  const config = join(temporaryFolder(), 'lantern.jsonc');
  writeFileSync(config, JSON.stringify({ brand: { languages: ['th', 'en', 'vi'] }, ...settings }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(fileOf(config, name)), { recursive: true });
    writeFileSync(fileOf(config, name), content);
  }
  return config;
}
const fileOf = (config, name) => join(dirname(config), 'translations', name);

test("an operator's texts go over the built-in ones, and a missing one falls back to their English", () => {
  const description = 'A mobile game lobby with play-money coins. Browse the games even when you are offline.';
  const config = loadConfig(
    siteWith({
      'vi/gateway.po': `${REASON}${entry(description, 'Sảnh')}${entry('Search', '')}#, fuzzy\n${entry('Slots', 'Khe')}`,
      'th/gateway.po': entry('Search', 'หาเกม'),
      'en/gateway.po': entry('Slots', 'Reels'),
    }),
  );
  expect(['vi', 'th', 'en', 'de'].map(reasonIn)).toEqual(['Lý do: x', 'เหตุผล: x', 'Reason: x', 'Reason: x']);
  expect(inEveryLanguage((i18n) => i18n._('Search'))).toEqual({ th: 'หาเกม', en: 'Search', vi: 'Search' });
  expect(inEveryLanguage((i18n) => i18n._('Slots'))).toEqual({ th: 'สล็อต', en: 'Reels', vi: 'Reels' });
  expect(config.brand.description).toMatchObject({ vi: 'Sảnh', en: description });
  expect(translationWarnings(config)).toEqual([]);
});

test('the ids are those that the build uses, and each built-in translation would be accepted', () => {
  const ids = [...readTemplate('studio').values()].flatMap((text) => text.ids);
  expect(new Set(ids)).toEqual(new Set(Object.keys(catalogues.en)));
  const thai = PARTS.flatMap((part) => [...readTemplate(part, 'th').values()]).filter((text) => text.translation);
  expect(thai.filter(({ source, translation }) => 'problem' in compileTranslation(source, translation))).toEqual([]);
});

const DAYS = '{days, plural, one {# day} other {# days}}';

test.each([
  ['Reason: {reason}', 'Lý do: {lý do}', /placeholder is broken/],
  ['Reason: {reason}', 'Lý do: {reason', /placeholder is broken/],
  ['Reason: {reason}', 'Lý do: {Reason}', /\{Reason\} is not a placeholder of this text, which has \{reason\}/],
  ['Reason: {reason}', 'Lý do: ｛reason｝', /\{reason\} is missing/],
  ['Reason: {reason}', "Cause d'{reason}'", /\{reason\} is missing.*apostrophe/],
  ['Reason: {reason}', '{reason, date}', /cannot have the format "date"/],
  [DAYS, '{days, plural, one {# ngày}}', /needs an "other" form/],
  [DAYS, '{days, plural, other {ngày}}', /\{days\} is missing/],
  ['Read <0>this</0>', 'Đọc <0>đây', /<\/0> is missing/],
  ['Read this', 'Đọc <b>đây</b>', /<b> is not a mark/],
])('%j cannot become %j', (source, translation, problem) => {
  expect(compileTranslation(source, translation)).toEqual({ problem: expect.stringMatching(problem) });
});

test.each([
  [DAYS, '{days} ngày'],
  [DAYS, '{days, plural, one {يوم} two {يومان} few {# أيام} other {# يوم}}'],
  ['{days, plural, one {day} other {days}}', 'ngày'],
])('%j can become %j', (source, translation) => {
  expect(compileTranslation(source, translation)).toHaveProperty('message');
});

test('a broken placeholder is reported with its file and line, and only that text falls back', () => {
  const file = siteWith({
    'vi/gateway.po': `${entry('Search', 'Tìm')}msgid ""\n"Reason: "\n"{reason}"\nmsgstr "Lý do: {lydo}"\n${entry('Serach', 'Tìm')}`,
  });
  const problem = `${fileOf(file, 'vi/gateway.po')}, line 7: "Reason: {reason}": {lydo} is not a placeholder of this text, which has {reason}`;
  expect(translationWarnings(loadConfig(file))).toEqual([problem, expect.stringContaining('left out: 2')]);
  expect([reasonIn('vi'), textsIn('vi')._('Search')]).toEqual(['Reason: x', 'Tìm']);
  const details = expect.arrayContaining([problem, expect.stringMatching(/line 9: "Serach".*nearest is "Search"/)]);
  expect(() => locales(file, 'check', undefined)).toThrow(expect.objectContaining({ details }));
});

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

const SAVED_FORMS = {
  'Windows line ends and a byte-order mark': `\uFEFF${REASON}`.replaceAll('\n', '\r\n'),
  'UTF-16': utf16(REASON.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': utf16(REASON).swap16(),
  'accents apart, and no last line end': REASON.normalize('NFD').trim(),
  'folded lines and an obsolete entry': `#~ msgid "Old"\n#~ msgstr "Cũ"\n\nmsgid "Reason: {reason}"\nmsgstr ""\n"Lý do: "\n"{reason}"\n`,
  'an entry twice': REASON + REASON,
};

test.each(Object.entries(SAVED_FORMS))('a file with %s is read, and init only adds to it', (_, content) => {
  const config = siteWith({ 'VI/Gateway.po': content });
  const file = fileOf(config, 'VI/Gateway.po');
  writeTemplate(file, 'vi', 'gateway');
  expect(readFileSync(file).subarray(0, Buffer.byteLength(content))).toEqual(Buffer.from(content));
  expect(readPoFile(file).map(({ source }) => source)).toEqual(expect.arrayContaining(['Search', '{brand} support']));
  expect(writeTemplate(file, 'vi', 'gateway')).toBe(0);
  expect([translationWarnings(loadConfig(config)), reasonIn('vi')]).toEqual([[], 'Lý do: x']);
});

test.each([
  [`${REASON}msgid "Search"\nmsgstr "Tìm\n\n${REASON}`, /line 5: a quotation mark is missing/],
  [`${REASON}msgid "Search"\nmsgstr “Tìm”\n`, /line 5: .*straight quotation marks/],
  [`${REASON}msgid "Search"\nmsgstr "Tìm "nhanh" đi"\n`, /line 5: .*straight quotation marks/],
  [`${REASON}msgid "Search"\n\n${REASON}`, /line 4: expected one msgstr/],
  [`${REASON}msgstr "Tìm"\n`, /line 1: expected one msgstr/],
  [`${REASON}msgid "Search"\nmsgstr "Tì`, /line 5: /],
  ['Search', /line 1: /],
  [Buffer.from(REASON, 'latin1'), /not UTF-8/],
])('the file %j is refused', (content, message) => {
  expect(() => loadConfig(siteWith({ 'vi/gateway.po': content }))).toThrow(message);
});

test('init writes four templates, and check says what is left to do', () => {
  const config = siteWith({}, { brand: {} });
  expect(locales(config, 'init', 'pt_BR')).toMatch(
    /pt-br.studio\.po: \d+ texts added[^]*add "pt-br" to brand\.languages/,
  );
  expect(locales(config, 'check', undefined)).toMatch(/app\.po: 0 of \d+ texts translated[^]*Nothing is broken/);
  writeFileSync(fileOf(config, 'pt-br/app.po.txt'), '');
  expect(() => locales(config, 'check', 'pt-br')).toThrow('1 problem');
  expect(() => locales(config, 'init', '../vi')).toThrow('is not a language code');
});

test('a language has a name and a direction by itself, and the settings can change them', () => {
  const languages = { he: {}, ku: { name: 'کوردی', direction: 'rtl' } };
  const config = loadConfig(
    siteWith({ 'vi/app.po': '', 'he/app.po': '', 'ku/app.po': '' }, { locales: { languages } }),
  );
  expect(siteLanguages(config).map(({ name, direction }) => `${name} ${direction}`)).toEqual([
    'ไทย ltr',
    'English ltr',
    'Tiếng Việt ltr',
    'עברית rtl',
    'کوردی rtl',
  ]);
  expect(() => loadConfig(siteWith({}))).toThrow(/"lantern locales init vi" writes them/);
  const withFont = siteWith({ 'vi/app.po': '' }, { locales: { languages: { vi: { font: 'lantern.jsonc' } } } });
  expect(() => loadConfig(withFont)).toThrow(/^locales\.languages\.vi\.font: .* is not a WOFF2/);
});
