import sharp, { type ResizeOptions, type Sharp } from 'sharp';
import type { Brand } from '#server/platform/config/schema.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import { packagePath } from '#server/platform/paths.ts';
import { sha256 } from '#server/platform/tokens.ts';

export interface Picture {
  url: string;
  body: Buffer;
}

/** The pictures that staff have uploaded, in Base64 by their address. The brand names one in place of a file. */
export type Uploads = Record<string, string>;

const MASTER_SIZE = 512;
// The largest square inside the circle that every launcher's mask keeps.
const SAFE_SQUARE = 290;
export const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

const defaultFile = (name: string) => packagePath('server/site/app-shell/defaults', name);

/** Rasterises an operator's picture, so that no script in an SVG is ever served. */
export async function load(key: string, file: string, options: ResizeOptions, uploads: Uploads = {}): Promise<Buffer> {
  const upload = uploads[file];
  try {
    return await sharp(upload ? Buffer.from(upload, 'base64') : file)
      .autoOrient()
      .resize(options)
      .png({ compressionLevel: 0 })
      .toBuffer();
  } catch (error) {
    throw new OperatorError(`brand.${key}: cannot read ${file} as a picture (${describeError(error).split('\n')[0]})`);
  }
}

async function iconFromLogo(logo: Buffer, background: string): Promise<Buffer> {
  const mark = await sharp(logo).resize(SAFE_SQUARE).toBuffer();
  return sharp({ create: { width: MASTER_SIZE, height: MASTER_SIZE, channels: 4, background } })
    .composite([{ input: mark }])
    .png()
    .toBuffer();
}

function roundCorners(icon: Buffer): Promise<Buffer> {
  const mask = `<svg width="${MASTER_SIZE}" height="${MASTER_SIZE}"><rect width="100%" height="100%" rx="22%"/></svg>`;
  return sharp(icon)
    .composite([{ input: Buffer.from(mask), blend: 'dest-in' }])
    .png()
    .toBuffer();
}

// Browsers refresh an installed app's icon only when its URL changes.
export async function hashed(name: string, extension: string, image: Sharp): Promise<Picture> {
  const body = await image.toBuffer();
  return { url: `/brand/${name}-${sha256(body).slice(0, 8)}.${extension}`, body };
}

const png = (name: string, source: Buffer, size: number) =>
  hashed(name, 'png', sharp(source).resize(size).png({ palette: true, effort: 4 }));

export async function brandPictures(brand: Brand, background: string, uploads: Uploads) {
  const square = { width: MASTER_SIZE, height: MASTER_SIZE };
  const whole = { ...square, fit: 'contain', background: CLEAR } as const;
  const mark = await load('logo', brand.logo ?? defaultFile('logo.svg'), whole, uploads);
  const art =
    brand.logo && !brand.icon
      ? await iconFromLogo(mark, background)
      : await load('icon', brand.icon ?? defaultFile('icon.svg'), square, uploads);
  const fullBleed = await sharp(art).flatten({ background }).toBuffer();
  const rounded = await roundCorners(fullBleed);
  const scene = await load('hero', brand.hero ?? defaultFile('hero.webp'), { width: 716, height: 328 });

  const [logo, favicon, icon192, icon512, maskable192, maskable512, appleIcon, heroBody] = await Promise.all([
    hashed('logo', 'webp', sharp(mark).resize(96).webp({ quality: 85 })),
    png('favicon', rounded, 48),
    png('icon-192', rounded, 192),
    png('icon-512', rounded, 512),
    png('maskable-192', fullBleed, 192),
    png('maskable-512', fullBleed, 512),
    png('apple-touch-icon', fullBleed, 180),
    sharp(scene).webp({ quality: 78 }).toBuffer(),
  ]);
  // Its URL is fixed, so that a banner can show the picture that the HTML has already loaded.
  const hero: Picture = { url: '/brand/hero.webp', body: heroBody };
  return { logo, favicon, icon192, icon512, maskable192, maskable512, appleIcon, hero };
}

export type BrandPictures = Awaited<ReturnType<typeof brandPictures>>;

const DEFAULT_SCREENSHOTS = ['home', 'list', 'game', 'wide'].map((name) => defaultFile(`screenshot-${name}.webp`));

/** The browser's install dialog shows these. The default ones show Lantern, so other brands do not get them. */
export function brandScreenshots({ screenshots, name, logo }: Brand) {
  const files = screenshots ?? (name === 'Lantern' && !logo ? DEFAULT_SCREENSHOTS : []);
  return Promise.all(
    files.map(async (file, index) => {
      const image = sharp(
        await load('screenshots', file, { width: 1280, height: 1280, fit: 'inside', withoutEnlargement: true }),
      );
      const { width, height } = await image.metadata();
      return { ...(await hashed(`screenshot-${index + 1}`, 'webp', image.webp({ effort: 0 }))), width, height };
    }),
  );
}

export type Screenshots = Awaited<ReturnType<typeof brandScreenshots>>;
