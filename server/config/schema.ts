import * as v from 'valibot';
import { isAllowedLink } from '#contract/links.ts';
import { SERVICE_CHANNELS } from '#contract/system.ts';
import { isAddressRange } from '../system/address-ranges.ts';
import { LANGUAGE_CODES } from './languages.ts';

const between = (min: number, max: number) => {
  const expected = `expected a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
};
const line = (max: number) => {
  const expected = `expected text of 1 to ${max} characters`;
  return v.pipe(v.string(expected), v.trim(), v.nonEmpty(expected), v.maxLength(max, expected));
};
const flag = (fallback: boolean) => v.optional(v.boolean('expected true or false'), fallback);

const Colour = v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, 'expected a colour such as "#ffbe4d"'));
const Language = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(LANGUAGE_CODES, 'expected a language code such as "th"'),
);
const AddressRange = v.pipe(
  v.string(),
  v.check(isAddressRange, 'expected an address or a range such as "192.0.2.0/24"'),
);
const Origin = v.pipe(
  v.string(),
  v.regex(/^https?:\/\/[a-z\d.-]+(:\d+)?$/i, 'expected an origin such as "https://cdn.example.com"'),
);
const File = v.optional(line(1024));
const YEAR_IN_MINUTES = 525_600;

const Brand = v.strictObject({
  name: v.optional(line(30), 'Lantern'),
  description: v.optional(v.record(Language, line(200)), {
    th: 'ล็อบบี้เกมบนมือถือ เล่นด้วยเหรียญสำหรับเล่น ไม่ใช่เงินจริง เปิดดูเกมได้แม้ออฟไลน์',
    en: 'A mobile game lobby with play-money coins. Browse the games even when you are offline.',
  }),
  merchantCode: v.optional(
    v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/, 'expected up to 32 letters, digits, "_" or "-"')),
    'lantern',
  ),
  logo: File,
  icon: File,
  hero: File,
  theme: v.optional(v.picklist(['dark', 'light', 'system'], 'expected "dark", "light" or "system"'), 'dark'),
  colors: v.optional(v.strictObject({ accent: v.optional(Colour), background: v.optional(Colour) }), {}),
  languages: v.optional(v.tupleWithRest([Language], Language), ['th', 'en']),
  minimumAge: v.optional(between(18, 25), 18),
  appMarkers: v.optional(v.array(line(64)), ['LanternApp']),
});

const Contact = v.strictObject({
  type: v.picklist(SERVICE_CHANNELS, `expected one of ${SERVICE_CHANNELS.join(', ')}`),
  title: line(80),
  url: v.pipe(v.string(), v.check(isAllowedLink, 'expected an https:, http:, mailto:, tel:, line: or tg: link')),
});

export const ConfigSchema = v.strictObject({
  brand: v.optional(Brand, {}),
  site: v.optional(
    v.strictObject({
      maintenance: flag(false),
      resetWorker: flag(false),
      restrictedAddresses: v.optional(v.array(AddressRange), []),
      trustedProxies: v.optional(v.array(AddressRange), []),
      imageOrigins: v.optional(v.array(Origin), []),
    }),
    {},
  ),
  contacts: v.optional(v.array(Contact)),
  sessions: v.optional(
    v.strictObject({
      idleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30),
      totalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 12 * 60),
      rememberedIdleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 7 * 24 * 60),
      rememberedTotalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30 * 24 * 60),
      rememberPassword: flag(true),
    }),
    {},
  ),
  wallet: v.optional(v.strictObject({ welcomeCoins: v.optional(between(0, 1_000_000), 5000) }), {}),
});

export type Config = v.InferOutput<typeof ConfigSchema>;
export type Brand = Config['brand'];
export type Contact = v.InferOutput<typeof Contact>;
