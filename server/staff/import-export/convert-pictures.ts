import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { isAppPath } from '#contract/core/links.ts';
import type { PictureSize } from '#contract/staff/pictures.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { MEDIA_PATH } from '#server/platform/media/tables.ts';
import { describeError, errorCodeOf } from '#server/platform/operator-error.ts';
import type { Texts } from '#server/platform/texts.ts';
import { BadCell, refuseCell } from './cell-type.ts';
import type { ImportFile, OnProgress } from './import-options.ts';
import { columnOf, type Kind } from './kind.ts';
import type { Change } from './read-changes.ts';
import type { RemarkSink } from './remarks.ts';

const MAX_PIXELS = 50_000_000;
/** The service worker saves pictures for offline use only up to this size. */
const MAX_BYTES = 100_000;
const QUALITIES = [78, 60, 40, 20];
const AT_ONCE = 4;
/** A smaller loss is only a picture's edge. */
const NOTICED_CROP_PERCENT = 5;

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

/** How much of a picture is lost when it is cropped to this size's shape. */
async function croppedPercent(source: Buffer, size: PictureSize) {
  if (size.fit !== 'cover') return 0;
  const { width, height } = (await sharp(source, { limitInputPixels: MAX_PIXELS }).metadata()).autoOrient;
  const ratio = width / height / (size.width / size.height);
  return Math.round(100 * (1 - Math.min(ratio, 1 / ratio)));
}

interface Converted {
  address: string;
  cropped: number;
}

function causeOf(error: unknown, i18n: Texts) {
  if (error instanceof BadCell) return error.wording(i18n);
  return errorCodeOf(error) === 'ENOENT'
    ? i18n._('there is no such file')
    : (describeError(error).split('\n')[0] ?? '');
}

interface Conversion {
  kind: Kind;
  config: Config;
  readPicture: ImportFile['readPicture'];
  /** A temporary folder for the converted pictures, so that they need not be held in memory. */
  pictureFolder: string;
  problems: RemarkSink;
  warnings: RemarkSink;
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
  { kind, config, readPicture, pictureFolder, problems, warnings, progress }: Conversion,
) {
  const converted = new Map<string, Promise<Converted>>();

  async function convertToFolder(file: string, size: PictureSize) {
    if (!readPicture) refuseCell((i18n) => i18n._('there is no such file'));
    const source = await readPicture(file);
    const picture = await convertPicture(source, size);
    const name = pictureName(picture);
    await writeFile(join(pictureFolder, name), picture);
    return { address: MEDIA_PATH + name, cropped: await croppedPercent(source, size) };
  }

  async function convertOnce(source: string, size: PictureSize): Promise<Converted> {
    if (isAddress(source)) {
      if (isLoadableAddress(config, source)) return { address: source, cropped: 0 };
      refuseCell((i18n) => i18n._('its origin is not in site.imageOrigins, so browsers would not load it'));
    }
    const key = `${size.width} ${source}`;
    const result = converted.get(key) ?? convertToFolder(source.replaceAll('\\', '/'), size);
    converted.set(key, result);
    return result;
  }

  const fields = Object.entries(kind.fields).flatMap(([name, { picture, madeFrom }]) =>
    picture ? { name, column: columnOf(kind, name), picture, from: madeFrom && columnOf(kind, madeFrom) } : [],
  );
  async function convertRow({ row, values }: Change) {
    const given = { ...values };
    for (const { name, column, picture, from } of fields) {
      if (!(column in given) && !(from && from in given)) continue;
      const sources = (given[column] ?? (from && given[from])) as string | string[] | undefined;
      const addresses = [];
      for (const source of [sources ?? []].flat()) {
        try {
          const { address, cropped } = await convertOnce(source, picture);
          addresses.push(address);
          if (cropped < NOTICED_CROP_PERCENT || !given[column]) continue;
          const crop = { name, cropped, width: picture.width, height: picture.height };
          warnings.add(row, (i18n) =>
            i18n._('{name}: {cropped}% of the picture is cropped to fit {width} × {height}', crop),
          );
        } catch (error) {
          return problems.add(row, (i18n) =>
            i18n._('{name}: cannot use "{source}" ({cause})', { name, source, cause: causeOf(error, i18n) }),
          );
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
