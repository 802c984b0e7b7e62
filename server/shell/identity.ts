import type { Brand } from '../config/schema.ts';
import { localize } from '../localized.ts';
import { brandFooter } from './footer.ts';
import { brandPictures, brandScreenshots } from './pictures.ts';
import { brandTheme, PAPER } from './theme.ts';

/** The brand's settings, worked out into what the page and the manifest show. Drawing the pictures is the slow part. */
export async function brandIdentity(brand: Brand) {
  const theme = brandTheme(brand);
  return {
    themeCss: theme.css,
    pageColour: brand.theme === 'light' ? PAPER : theme.darkPage,
    description: localize(brand.description, brand.languages[0]),
    footer: await brandFooter(brand),
    pictures: await brandPictures(brand, theme.darkPage),
    screenshots: await brandScreenshots(brand),
  };
}

export type BrandIdentity = Awaited<ReturnType<typeof brandIdentity>>;
