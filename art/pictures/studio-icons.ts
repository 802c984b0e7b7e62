import { icons } from '@iconify-json/ph';
import { STUDIOS } from '../catalogue/studios.ts';
import { MEDIA_DIR, type Picture } from './picture.ts';

/** Relative to the media directory. */
export const studioIconPath = (code: string) => `vendors/${code.toLowerCase().replaceAll('_', '-')}.svg`;

export const STUDIO_ICONS: Picture[] = Object.entries(STUDIOS).map(([code, { icon }]) => ({
  path: `${MEDIA_DIR}/${studioIconPath(code)}`,
  draw: () => {
    const body = icons.icons[`${icon}-fill`]?.body;
    if (!body) throw new Error(`Phosphor has no fill icon named "${icon}"`);
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">${body}</svg>\n`;
  },
}));
