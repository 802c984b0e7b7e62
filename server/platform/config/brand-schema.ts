import * as v from 'valibot';
import { MENU_KEYS } from '#contract/catalogue/category-menu.ts';
import { COLOUR } from '#contract/staff/settings.ts';
import { inEveryLanguage } from '../texts.ts';
import { between, FilePath, flag, Language, line, Link, localized, TimeZone, WebLink } from './values.ts';

const Colour = v.pipe(v.string(), v.regex(COLOUR, 'expected a colour such as "#ffbe4d"'));

const ByLanguage = v.pipe(localized(60), v.minEntries(1, 'expected a name in at least one language'));
const MarkName = v.lazy((name) => (typeof name === 'object' ? ByLanguage : line(60)));

const FooterIcons = v.optional(
  v.pipe(
    v.array(v.strictObject({ name: MarkName, image: v.optional(FilePath), link: v.optional(Link) })),
    v.maxLength(12, 'expected at most 12 marks'),
  ),
  [],
);

const CategoryMenu = v.pipe(
  v.array(v.picklist(MENU_KEYS, `expected one of ${MENU_KEYS.join(', ')}`), 'expected a list such as ["HOT", "RNG"]'),
  v.checkItems((key, index, keys) => keys.indexOf(key) === index, 'expected each key only once'),
);

/** A translation is cut to what the setting allows, since the brand is checked again when staff change it. */
export const defaultDescription = () =>
  inEveryLanguage((i18n) =>
    i18n._('A mobile game lobby with play-money coins. Browse the games even when you are offline.').slice(0, 200),
  );

export const BrandSettings = v.strictObject({
  name: v.optional(line(30), 'Lantern'),
  description: v.optional(localized(200), defaultDescription),
  merchantCode: v.optional(
    v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/, 'expected up to 32 letters, digits, "_" or "-"')),
    'lantern',
  ),
  logo: v.optional(FilePath),
  icon: v.optional(FilePath),
  hero: v.optional(FilePath),
  screenshots: v.optional(v.pipe(v.array(FilePath), v.maxLength(8, 'expected at most 8 pictures'))),
  theme: v.optional(v.picklist(['dark', 'light', 'system'], 'expected "dark", "light" or "system"'), 'dark'),
  colors: v.optional(v.strictObject({ accent: v.optional(Colour), background: v.optional(Colour) }), {}),
  languages: v.optional(v.tupleWithRest([Language], Language), ['th', 'en']),
  minimumAge: v.optional(between(18, 25), 18),
  timeZone: v.optional(TimeZone, 'Asia/Bangkok'),
  menu: v.optional(CategoryMenu),
  footer: v.optional(
    v.strictObject({ payment: FooterIcons, certification: FooterIcons, community: FooterIcons, licence: FooterIcons }),
    {},
  ),
  firstYear: v.optional(between(1990, 2100)),
  appMarkers: v.optional(v.array(line(64)), ['LanternApp']),
});

export const DownloadSettings = v.strictObject({
  enabled: flag(true),
  androidUrl: v.optional(WebLink),
  iosUrl: v.optional(WebLink),
  /** PEM files that sign the iOS profile. */
  signing: v.optional(v.strictObject({ certificate: FilePath, key: FilePath })),
});
