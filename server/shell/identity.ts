import type { Config } from '../config/schema.ts';
import { localize } from '../localized.ts';
import { brandFooter } from './footer.ts';
import { brandPictures } from './pictures.ts';
import { brandTheme, PAPER } from './theme.ts';

/** The brand's settings, worked out into what the page and the manifest show. */
export async function brandIdentity({ brand }: Config) {
  const theme = brandTheme(brand);
  return {
    themeCss: theme.css,
    pageColour: brand.theme === 'light' ? PAPER : theme.darkPage,
    description: localize(brand.description, brand.languages[0]),
    footer: await brandFooter(brand),
    pictures: await brandPictures(brand, theme.darkPage),
  };
}

export type BrandIdentity = Awaited<ReturnType<typeof brandIdentity>>;
