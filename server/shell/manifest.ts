import { START_PATH } from '#contract/app-settings.ts';
import { languageOption } from '../config/languages.ts';
import type { Config } from '../config/schema.ts';
import type { BrandIdentity } from './identity.ts';
import type { Picture } from './pictures.ts';

const icon = ({ url }: Picture, size: number, purpose: string) => ({
  src: url,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export function webManifest({ brand }: Config, { pictures, pageColour, description }: BrandIdentity) {
  return {
    id: START_PATH,
    name: brand.name,
    short_name: brand.name,
    description,
    description_localized: brand.description,
    lang: languageOption(brand.languages[0]).tag,
    start_url: START_PATH,
    scope: '/',
    display: 'standalone',
    background_color: pageColour,
    theme_color: pageColour,
    categories: ['games', 'entertainment'],
    icons: [
      icon(pictures.icon192, 192, 'any'),
      icon(pictures.icon512, 512, 'any'),
      icon(pictures.maskable192, 192, 'maskable'),
      icon(pictures.maskable512, 512, 'maskable'),
    ],
  };
}
