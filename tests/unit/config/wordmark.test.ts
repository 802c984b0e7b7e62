import sharp from 'sharp';
import { expect, test } from 'vitest';
import { brandWordmark } from '#server/site/app-shell/wordmark.ts';

const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

async function widthInHeader(width, height, margin = 0) {
  const picture = await sharp({ create: { width, height, channels: 4, background: 'black' } })
    .extend({ top: margin, bottom: margin, background: CLEAR })
    .png()
    .toBuffer();
  return (await brandWordmark({ logo: 'logo' }, { logo: picture.toString('base64') }))?.width;
}

test('a wide logo is a wordmark, whatever clear margins it was saved with, and never outgrows the header', async () => {
  expect(await widthInHeader(300, 200)).toBeUndefined();
  expect(await widthInHeader(400, 100)).toBe(128);
  expect(await widthInHeader(400, 100, 150)).toBeCloseTo(128, -1);
  expect(await widthInHeader(2000, 100)).toBe(168);
});
