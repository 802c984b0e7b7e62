import sharp from 'sharp';
import { WORDMARK_RATIO } from '#contract/site/app-settings.ts';
import type { Brand } from '#server/platform/config/schema.ts';
import { CLEAR, hashed, load, type Picture, type Uploads } from './pictures.ts';

/** The most room that the header gives, in CSS pixels. */
const BOX = { width: 168, height: 32 };
const DENSITY = 3;

/** The logo without its clear margins, if that is wide. `width` is in CSS pixels. */
export async function brandWordmark({ logo }: Brand, uploads: Uploads) {
  if (!logo) return undefined;
  const whole = await load('logo', logo, { width: 1024, height: 1024, fit: 'inside' }, uploads);
  const { data, info } = await sharp(whole)
    .ensureAlpha()
    .trim({ background: CLEAR })
    .toBuffer({ resolveWithObject: true });
  const ratio = info.width / info.height;
  if (ratio < WORDMARK_RATIO) return undefined;
  const width = Math.min(BOX.width, Math.round(BOX.height * ratio));
  const image = sharp(data).resize(width * DENSITY);
  return { ...(await hashed('wordmark', 'webp', image.webp({ quality: 85 }))), width };
}

/**
 * Paints the wordmark in place of the square logo and the name, in the header and in its skeleton. It shrinks to the
 * room that the buttons leave. As a style of the brand, it costs other brands nothing, and needs no script.
 */
export function wordmarkCss({ url, width }: Picture & { width: number }, logo: Picture): string {
  const image = `img[src*="${logo.url}"]`;
  const [inHeader, inSkeleton] = [`header a>${image}`, `.skeleton-header>${image}`];
  return (
    `${inHeader},${inSkeleton}{width:${width}px;height:${BOX.height}px;max-width:100%;` +
    `object-position:-999px;background:url(${url}) center/contain no-repeat}` +
    `${inHeader}{width:calc(100% - 4px);max-width:${width}px}` +
    `${inHeader}+span,${inSkeleton}+span{display:none}`
  );
}
