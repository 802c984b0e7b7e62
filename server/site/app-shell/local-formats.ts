import type { LocalFormats } from '#contract/site/app-settings.ts';

const DATE_FIELDS: Partial<Record<Intl.DateTimeFormatPartTypes, string>> = { year: 'yyyy', month: 'MM', day: 'dd' };

/**
 * How a language writes numbers and dates. The app is told, because a browser's own rules may differ from those with
 * which the gateway rendered the page.
 */
export function localFormats(tag: string): LocalFormats {
  const locales = [tag, 'en'].map((name) => new Intl.Locale(name, { numberingSystem: 'latn', calendar: 'gregory' }));
  const number = new Intl.NumberFormat(locales).formatToParts(1_000_000.5);
  const mark = (wanted: string) => number.find(({ type }) => type === wanted)?.value ?? '';
  const date = new Intl.DateTimeFormat(locales, { year: 'numeric', month: '2-digit', day: '2-digit' })
    .formatToParts()
    .map(({ type, value }) => DATE_FIELDS[type] ?? `'${value.replaceAll("'", '’')}'`);
  // Two quoted parts side by side would stand for an apostrophe.
  return { group: mark('group'), decimal: mark('decimal'), date: date.join('').replaceAll("''", '') };
}
