import { setImmediate as nextTurn } from 'node:timers/promises';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { BadFile } from './remarks.ts';

export const MAX_UNPACKED_MB = 128;
/** This much unpacks to 16 MB at most. */
const STEP_BYTES = 16_384;

const isRead = (name: string) => /\.(xml|rels)$/.test(name);

function sizeCounter() {
  let total = 0;
  return (bytes: number) => {
    total += bytes;
    if (total <= MAX_UNPACKED_MB * 1024 * 1024) return;
    throw new BadFile((i18n) =>
      i18n._('The workbook unpacks to more than {max} MB. Split it.', { max: MAX_UNPACKED_MB }),
    );
  };
}

/** Hands over a workbook's XML files in pieces. The sizes that it states are checked first, and then those that it really has. */
export async function unpackWorkbook(bytes: Buffer, open: (name: string) => (piece: Uint8Array) => void) {
  const [countStated, countRestated, countUnpacked] = [sizeCounter(), sizeCounter(), sizeCounter()];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isRead(name)) countStated(originalSize);
      return false;
    },
  });

  const unzip = new Unzip((file) => {
    if (!isRead(file.name)) return;
    countRestated(file.originalSize ?? 0);
    const take = open(file.name);
    file.ondata = (error, piece) => {
      if (error) throw error;
      countUnpacked(piece.length);
      take(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    await nextTurn();
  }
}
