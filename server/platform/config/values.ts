import * as v from 'valibot';
import { isAllowedLink } from '#contract/core/links.ts';
import { isAddressRange } from '../http/address-ranges.ts';
import { isLanguageCode } from './languages.ts';

// The kinds of value that settings take. Each message starts with "expected", and follows the key's name.

export const between = (min: number, max: number) => {
  const expected = `expected a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
};

const PERCENT = 'expected a number from 0 to 100';
export const Percent = v.pipe(v.number(PERCENT), v.minValue(0, PERCENT), v.maxValue(100, PERCENT));

export const line = (max: number) => {
  const expected = `expected text of 1 to ${max} characters`;
  return v.pipe(
    v.string(expected),
    v.trim(),
    v.nonEmpty(expected),
    v.maxLength(max, expected),
    v.regex(/^[\P{Cc}\t\r\n]*$/u, 'expected text without control characters'),
  );
};

export const Language = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.check(isLanguageCode, 'expected a language code such as "th"'),
);

/** One line of text for each language code. */
export const localized = (max: number) => v.record(Language, line(max));

export const flag = (fallback: boolean) => v.optional(v.boolean('expected true or false'), fallback);

export const AddressRange = v.pipe(
  v.string(),
  v.check(isAddressRange, 'expected an address or a range such as "192.0.2.0/24"'),
);

export const Origin = v.pipe(
  v.string(),
  v.regex(/^https?:\/\/[a-z\d.-]+(:\d+)?\/?$/i, 'expected an origin such as "https://example.com"'),
  v.transform((origin) => origin.replace(/\/$/, '')),
);

export const Link = v.pipe(
  v.string(),
  v.check(isAllowedLink, 'expected an https:, http:, mailto:, tel:, line: or tg: link'),
);

export const WebLink = v.pipe(
  v.string(),
  v.check(
    (link) => /^https?:\/\/\S+$/i.test(link) && URL.canParse(link),
    'expected a link such as "https://example.com/app"',
  ),
);

/** Relative to the config file. */
export const FilePath = line(1024);

export const isLoopback = (host: string) => /^(localhost|::1|\[::1\]|127\.\d+\.\d+\.\d+)$/.test(host);

function isServiceUrl(link: string): boolean {
  const url = URL.parse(link);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}

/** Secrets are sent to it, so plain HTTP is for loopback alone. */
export const ServiceUrl = v.pipe(
  v.string(),
  v.check(isServiceUrl, 'expected an https: URL, or an http: one on loopback'),
);

export const CountryCode = v.pipe(v.string(), v.regex(/^[A-Z][A-Z\d]$/, 'expected a country code such as "TH"'));

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = v.pipe(v.string(), v.check(isTimeZone, 'expected a time zone such as "Asia/Bangkok"'));
