import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { isAppPath } from '#contract/core/links.ts';
import type { PictureSize } from '#contract/staff/pictures.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { MEDIA_PATH } from '#server/platform/media/tables.ts';
import { describeError, errorCodeOf } from '#server/platform/operator-error.ts';
import type { ImportFile, OnProgress } from './import-options.ts';
import { columnOf, type Kind } from './kind.ts';
import type { Problems } from './problems.ts';
import type { Change } from './read-changes.ts';

const MAX_PIXELS = 50_000_000;
/** The service worker saves pictures for offline use only up to this size. */
const MAX_BYTES = 100_000;
const QUALITIES = [78, 60, 40, 20];
const AT_ONCE = 4;

export const pictureName = (webp: Buffer) => `${createHash('sha256').update(webp).digest('hex').slice(0, 20)}.webp`;

/** The path of a demo picture within the demo's folder, if the address is one. */
export const demoPictureFile = (address: string) => /^\/media\/demo\/(\w+\/[\w-]+\.\w+)(?:\?.*)?$/.exec(address)?.[1];

export async function convertPicture(source: Buffer, size: PictureSize): Promise<Buffer> {
  const image = sharp(source, { limitInputPixels: MAX_PIXELS });
  const { format, width, height, exif, xmp } = await image.metadata();
  // A picture that already fits is not encoded again, so exporting and importing it loses no quality.
  const fits = width <= size.width && height <= size.height && source.length <= MAX_BYTES;
  if (format === 'webp' && fits && !exif && !xmp) return source;
  let converted = source;
  for (const quality of QUALITIES) {
    converted = await image.autoOrient().resize(size).webp({ quality }).toBuffer();
    if (converted.length <= MAX_BYTES) break;
  }
  return converted;
}

interface Conversion {
  kind: Kind;
  config: Config;
  readPicture: ImportFile['readPicture'];
  /** A temporary folder for the converted pictures, so that they need not be held in memory. */
  pictureFolder: string;
  problems: Problems;
  progress: OnProgress;
}

const isAddress = (source: string) =>
  /^https?:\/\//i.test(source) || (isAppPath(source) && /^\/(media|brand)\//.test(source));

/** Whether the app's content security policy lets it load a picture from there. */
export const isLoadableAddress = ({ site }: Config, source: string) =>
  isAddress(source) &&
  (isAppPath(source) || [...site.imageOrigins, ...site.imageCDNs].includes(URL.parse(source)?.origin ?? ''));

/** Converts each file that the rows name to WebP, and replaces its name in the row with the picture's address. */
export async function convertPictures(
  changes: Change[],
  { kind, config, readPicture, pictureFolder, problems, progress }: Conversion,
) {
  const converted = new Map<string, Promise<string>>();

  async function convertToFolder(file: string, size: PictureSize) {
    if (!readPicture) throw new Error('there is no such file');
    const picture = await convertPicture(await readPicture(file), size);
    const name = pictureName(picture);
    await writeFile(join(pictureFolder, name), picture);
    return MEDIA_PATH + name;
  }

  async function addressOf(source: string, size: PictureSize): Promise<string> {
    if (isAddress(source)) {
      if (isLoadableAddress(config, source)) return source;
      throw new Error('its origin is not in site.imageOrigins, so browsers would not load it');
    }
    const key = `${size.width} ${source}`;
    const address = converted.get(key) ?? convertToFolder(source.replaceAll('\\', '/'), size);
    converted.set(key, address);
    return address;
  }

  const fields = Object.entries(kind.fields).flatMap(([name, { picture, madeFrom }]) =>
    picture ? { name, column: columnOf(kind, name), picture, from: madeFrom && columnOf(kind, madeFrom) } : [],
  );
  async function convertRow({ place, values }: Change) {
    const given = { ...values };
    for (const { name, column, picture, from } of fields) {
      if (!(column in given) && !(from && from in given)) continue;
      const sources = (given[column] ?? (from && given[from])) as string | string[] | undefined;
      const addresses = [];
      for (const source of [sources ?? []].flat()) {
        try {
          addresses.push(await addressOf(source, picture));
        } catch (error) {
          const cause = errorCodeOf(error) === 'ENOENT' ? 'there is no such file' : describeError(error).split('\n')[0];
          return problems.add(place, `${name}: cannot use "${source}" (${cause})`);
        }
      }
      values[column] = Array.isArray(sources) ? addresses : addresses[0];
    }
  }

  if (fields.length === 0) return;
  for (let done = 0; done < changes.length; done += AT_ONCE) {
    await Promise.all(changes.slice(done, done + AT_ONCE).map(convertRow));
    progress({ step: 'converting', done: Math.min(done + AT_ONCE, changes.length), total: changes.length });
  }
}
