import { lightFormat } from 'date-fns/lightFormat';
import { expect, test, vi } from 'vitest';
import { localFormats } from '#server/site/app-shell/local-formats.ts';
import { languageAtom } from '#src/data/context.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { formatCoins, formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { store } from '#src/lib/store.ts';

// In the app these come from the page.
vi.mock('#src/platform/settings.ts', () => ({ settings: { languages: [{ code: 'en' }] } }));

const speak = (tag) => store.set(languageAtom, { code: tag, tag, name: tag, formats: tag && localFormats(tag) });

test.each(['vi-VN', 'de-CH', 'fr-FR', 'ar-SA', 'fa-IR', 'bg', 'ko-KR', 'ja-JP', 'my-MM'])(
  '%s writes dates and coins as Intl does, and reads its coins back',
  (tag) => {
    const locale = `${tag}-u-nu-latn-ca-gregory`;
    const day = new Date(2026, 2, 9, 12);
    expect(lightFormat(day, localFormats(tag).date).replaceAll('\u202f', ' ')).toBe(
      day.toLocaleDateString(locale, { year: 'numeric', month: '2-digit', day: '2-digit' }).replaceAll('\u202f', ' '),
    );
    speak(tag);
    expect(formatCoins(123_456_750)).toBe((1_234_567.5).toLocaleString(locale, { minimumFractionDigits: 2 }));
    expect(readTypedAmount(formatCoins(123_456_750))).toBe(123_456_750);
    expect(readTypedAmount(formatShortCoins(100_000))).toBe(100_000);
  },
);

test.each([
  ['vi-VN', '1.000', 100_000],
  ['vi-VN', '1,5', 150],
  ['vi-VN', '1.5', 150],
  ['vi-VN', '1,000.50', 100_050],
  ['vi-VN', '1.00.0', undefined],
  ['fr-FR', '1 000,5', 100_050],
  ['ar-SA', '١٬٠٠٠٫٥', 100_050],
  ['fa-IR', '۲۹۰', 29_000],
  ['hi-IN', '५०९', 50_900],
  ['', '1,5', undefined],
  ['', '1.000', undefined],
])('in "%s", the typed amount %s is %s', (tag, typed, amount) => {
  speak(tag);
  expect(readTypedAmount(typed)).toBe(amount);
});
