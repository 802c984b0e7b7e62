import { lighting } from './lighting.ts';
import type { Colours } from './palettes.ts';
import { place, sparkle, stops } from './svg.ts';

export const fill = (width: number, height: number, paint: string) =>
  `<rect width="${width}" height="${height}" fill="${paint}"/>`;

/** A lit stage on the right of a card, whose scenery fades out before it reaches the text. */
export function litStage(width: number, height: number, [light, mid, dark]: Colours, scenery: string): string {
  return `${lighting(width, height, dark)}
    <radialGradient id="stage" gradientUnits="userSpaceOnUse" cx="280" cy="${height / 2 - 6}" r="230">
      <stop stop-color="${light}"/><stop offset=".34" stop-color="${mid}"/><stop offset="1" stop-color="${dark}"/>
    </radialGradient>
    <linearGradient id="calm" x2=".72">${stops([dark, `${dark}e6`, `${dark}99`, `${dark}00`])}</linearGradient>
    ${fill(width, height, 'url(#stage)')}${scenery}${fill(width, height, 'url(#calm)')}
    ${place(sparkle('#fff'), 218, 24, 11)}${place(sparkle('#fff'), 348, height - 64, 8)}`;
}
