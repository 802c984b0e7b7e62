import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';
import { GOLD_LEAF } from './palettes.ts';
import { verticalFade } from './svg.ts';

const require = createRequire(import.meta.url);

function openFont(family: string, cut: string): Font {
  const font = openSync(require.resolve(`@fontsource/${family}/files/${family}-latin-${cut}.woff2`));
  if ('fonts' in font) throw new Error(`${family} is a collection, not a single font`);
  return font;
}

interface Style {
  font: Font;
  ink: string[];
  maxSize: number;
  /** How far the ends of a line bend down. */
  arc?: number;
  turn?: number;
}

const STYLES = {
  royal: { font: openFont('cinzel', '900-normal'), ink: GOLD_LEAF, maxSize: 50 },
  pop: { font: openFont('lilita-one', '400-normal'), ink: ['#ffffff', '#fff3b8', '#ffc23d'], maxSize: 58, arc: 13 },
  speed: { font: openFont('kanit', '800-italic'), ink: ['#ffffff', '#ffffff', '#cfdcff'], maxSize: 54, turn: -6 },
  table: { font: openFont('kanit', '700-normal'), ink: ['#ffffff', '#fff6e6'], maxSize: 44 },
} satisfies Record<string, Style>;

export type Lettering = keyof typeof STYLES;

const LINE_WIDTH = 196;
const CAP_HEIGHT = 0.7;

/** Text as a path centred on x = 0, so that no installed font is needed. */
function outline(font: Font, text: string, maxSize: number, maxWidth = LINE_WIDTH, arc = 0) {
  const run = font.layout(text);
  const scale = Math.min(maxSize / font.unitsPerEm, maxWidth / run.advanceWidth);
  let pen = (-run.advanceWidth * scale) / 2;
  const glyphs = run.glyphs.map((glyph, index) => {
    const advance = (run.positions[index]?.xAdvance ?? 0) * scale;
    const centre = pen + advance / 2;
    pen += advance;
    return glyph.path
      .scale(scale, -scale)
      .translate(-advance / 2, 0)
      .rotate((arc * centre) / 5000)
      .translate(centre, (arc * centre * centre) / 10_000)
      .toSVG();
  });
  return { path: glyphs.join(''), height: scale * font.unitsPerEm * CAP_HEIGHT };
}

export function label(text: string, size: number, x: number, y: number, fill: string): string {
  return `<path transform="translate(${x} ${y})" fill="${fill}" d="${outline(STYLES.table.font, text, size).path}"/>`;
}

/**
 * A title as a two-line logo with its last word large, raised on a dark outline if `shadow` is given.
 * The origin is the middle of the lower baseline.
 */
export function wordmark(title: string, lettering: Lettering, shadow?: string): string {
  const { font, ink, maxSize, arc = 0, turn = 0 }: Style = STYLES[lettering];
  // Pok Deng is one name, so it stays on one line.
  const words = title.toUpperCase().split(/ (?!DENG$)/);
  const lower = outline(font, words.slice(-1).join(''), maxSize, LINE_WIDTH, arc);
  const upper = outline(font, words.slice(0, -1).join(' '), maxSize * 0.58, 170, arc);
  const relief = (path: string) => `
    <path d="${path}" transform="translate(0 3)" stroke="${shadow}" stroke-width="8" stroke-linejoin="round"/>
    <path d="${path}" transform="translate(0 2.4)" fill="${ink.at(-1)}" opacity=".5"/>`;
  const line = (path: string, y: number, fill: string) =>
    `<g transform="translate(0 ${y})">${shadow ? relief(path) : ''}<path d="${path}" fill="${fill}"/></g>`;
  return `${verticalFade('ink', ink)}
    <g transform="translate(0 ${-arc / 2}) rotate(${turn})">
      ${line(upper.path, -lower.height - 8, '#fff')}${line(lower.path, 0, 'url(#ink)')}
    </g>`;
}
