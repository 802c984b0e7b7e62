import { SYMBOLS } from '../catalogue/symbols.ts';
import { encode, rasterise } from '../paint/encode.ts';
import { COIN } from '../paint/festival-props.ts';
import { sprite } from '../paint/sprites.ts';
import { place } from '../paint/svg.ts';
import type { Picture } from './picture.ts';

async function trophy(): Promise<Buffer> {
  const body = `${place(await sprite(SYMBOLS.trophy.figure), 62, 56, 78, 8)}
    ${place(COIN, 18, 26, 20, -20)}${place(COIN, 24, 94, 22, 15)}${place(COIN, 98, 92, 32, -12)}`;
  const png = await rasterise(116, 116, body, 4);
  return encode(png, { width: 232, maxBytes: 7_000, transparent: true, alphaQuality: 60 });
}

export const JACKPOT_PICTURE: Picture = { path: 'src/features/lobby/trophy.webp', draw: trophy };
