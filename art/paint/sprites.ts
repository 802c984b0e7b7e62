import { icons } from '@iconify-json/fluent-emoji';
import sharp from 'sharp';
import { type Metal, METALS } from './palettes.ts';
import { repeat, svg } from './svg.ts';

/** A Fluent Emoji illustration by name, or markup drawn in a 100-unit box around the origin. */
export type Figure = { emoji: string; metal?: Metal } | { markup: string };

const EMOJI_SIZE = 32;
const sprites = new Map<string, string>();

function recast(body: string, metal: Metal): string {
  const channel = (index: number) => {
    const levels = METALS[metal].map((colour) => parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255);
    return `<feFunc${'RGB'.charAt(index)} type="table" tableValues="${levels.join(' ')}"/>`;
  };
  return `
    <filter id="metal" color-interpolation-filters="sRGB">
      <feColorMatrix type="saturate" values="0"/><feComponentTransfer>${repeat(3, channel)}</feComponentTransfer>
    </filter>
    <g filter="url(#metal)">${body}</g>`;
}

// Each illustration is rasterised alone, so that its gradient ids cannot clash with another's.
async function emojiSprite(name: string, metal?: Metal): Promise<string> {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`Fluent Emoji has no illustration named "${name}"`);
  const source = svg(EMOJI_SIZE, EMOJI_SIZE, metal ? recast(body, metal) : body, 14);
  const png = await sharp(Buffer.from(source)).png().toBuffer();
  return `<image x="-50" y="-50" width="100" height="100" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

/** Markup for a figure, in a 100-unit box around the origin. */
export async function sprite(figure: Figure): Promise<string> {
  if ('markup' in figure) return figure.markup;
  const key = `${figure.emoji} ${figure.metal ?? ''}`;
  const markup = sprites.get(key) ?? (await emojiSprite(figure.emoji, figure.metal));
  sprites.set(key, markup);
  return markup;
}
