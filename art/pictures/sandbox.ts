import sharp from 'sharp';
import type { Game } from '../catalogue/game.ts';
import { type SymbolId, SYMBOLS } from '../catalogue/symbols.ts';
import { encode, rasterise } from '../paint/encode.ts';
import { wordmark } from '../paint/lettering.ts';
import { sprite } from '../paint/sprites.ts';
import { place } from '../paint/svg.ts';
import { type Picture, STUDIO_PUBLIC_DIR } from './picture.ts';

export function reelSymbol(id: SymbolId): Picture {
  const draw = async () => {
    const png = await rasterise(160, 160, place(await sprite(SYMBOLS[id].figure), 80, 80, 156), 2);
    return encode(png, { width: 160, maxBytes: 7_000, bestQuality: 66, transparent: true, alphaQuality: 40 });
  };
  return { path: `${STUDIO_PUBLIC_DIR}/symbols/${id}.webp`, draw };
}

export function title({ gameId, name, lettering }: Game): Picture {
  const draw = async () => {
    // Wordmarks vary in height, so each is drawn with room to spare, trimmed, and then centred.
    const loose = await rasterise(240, 140, place(wordmark(name.en, lettering), 120, 100, 100), 4);
    const png = await sharp(loose)
      .trim()
      .resize(460, 156, { fit: 'contain', background: '#0000' })
      .extend({ top: 12, bottom: 12, left: 30, right: 30, background: '#0000' })
      .toBuffer();
    return encode(png, { width: 520, maxBytes: 9_000, bestQuality: 66, transparent: true, alphaQuality: 25 });
  };
  return { path: `${STUDIO_PUBLIC_DIR}/titles/${gameId}.webp`, draw };
}
