import { START_PATH, type AppLanguage } from '#contract/site/app-settings.ts';
import { startUrl } from '#contract/site/install.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { localize } from '#server/platform/localized.ts';
import { inEveryLanguage } from '#server/platform/texts.ts';
import type { BrandIdentity } from './identity.ts';
import type { Picture, Screenshots } from './pictures.ts';

const shortcuts = () => [
  { url: '/m/hot-games', name: inEveryLanguage((i18n) => i18n._('Hot games')) },
  { url: '/m/slot-games', name: inEveryLanguage((i18n) => i18n._('Slots')) },
  { url: '/m/search-games', name: inEveryLanguage((i18n) => i18n._('Search')) },
];

const icon = ({ url }: Picture, size: number, purpose: string) => ({
  src: url,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export function webManifest(
  { brand }: Config,
  language: AppLanguage,
  { pictures, pageColour, description }: BrandIdentity,
  screenshots: Screenshots,
  affiliateCode?: string,
) {
  return {
    id: START_PATH,
    name: brand.name,
    short_name: brand.name,
    description,
    description_localized: brand.description,
    lang: language.tag,
    dir: language.dir,
    // iOS starts a home-screen app with empty storage, so the affiliate code has to be in its start URL.
    start_url: startUrl({ affiliateCode }),
    scope: '/',
    display: 'standalone',
    background_color: pageColour,
    theme_color: pageColour,
    categories: ['games', 'entertainment'],
    screenshots: screenshots.map(({ url, width, height }) => ({
      src: url,
      sizes: `${width}x${height}`,
      type: 'image/webp',
      form_factor: width > height ? 'wide' : 'narrow',
      label: brand.name,
    })),
    shortcuts: shortcuts().map(({ url, name }) => ({
      url,
      name: localize(name, brand.languages[0]),
      name_localized: name,
      icons: [icon(pictures.icon192, 192, 'any')],
    })),
    icons: [
      icon(pictures.icon192, 192, 'any'),
      icon(pictures.icon512, 512, 'any'),
      icon(pictures.maskable192, 192, 'maskable'),
      icon(pictures.maskable512, 512, 'maskable'),
    ],
  };
}
