import type { Brand } from '#server/platform/config/schema.ts';
import { localize } from '#server/platform/localized.ts';
import { brandFooter } from './footer.ts';
import { brandPictures, brandScreenshots, type BrandPictures, type Uploads } from './pictures.ts';
import { brandTheme, PAPER } from './theme.ts';
import { brandWordmark, wordmarkCss } from './wordmark.ts';

/** A brand's own pictures replace the lanterns behind headings and in empty states. The overlay keeps text readable. */
function pictureCss(brand: Brand, { hero, logo }: BrandPictures): string {
  const scene =
    brand.hero &&
    `--brand-scene:linear-gradient(var(--forward,90deg),#0009,#0000 80%),url(${hero.url});--scene-mirror:none;`;
  const mark = brand.logo && `--brand-mark:url(${logo.url}) center/72px;`;
  return scene || mark ? `:root{${scene ?? ''}${mark ?? ''}}` : '';
}

/** Turns the brand's settings into what the page and the manifest show. Rendering the pictures is slow. */
export async function brandIdentity(brand: Brand, uploads: Uploads = {}) {
  const theme = brandTheme(brand);
  const pictures = await brandPictures(brand, theme.darkPage, uploads);
  const wordmark = await brandWordmark(brand, uploads);
  return {
    themeCss: theme.css + pictureCss(brand, pictures) + (wordmark ? wordmarkCss(wordmark, pictures.logo) : ''),
    pageColour: brand.theme === 'light' ? PAPER : theme.darkPage,
    description: localize(brand.description, brand.languages[0]),
    footer: await brandFooter(brand),
    pictures,
    wordmark,
    screenshots: await brandScreenshots(brand),
  };
}

export type BrandIdentity = Awaited<ReturnType<typeof brandIdentity>>;
