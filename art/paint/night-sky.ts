import { GLOWING_LANTERN, HOUSE, PALM } from './festival-props.ts';
import { seededRandom } from './random.ts';
import { place, repeat, scatter, type Spot, stops } from './svg.ts';

export const SILHOUETTE = '#0d0b21';

/** Where distant lanterns may drift, as fractions of the picture: the rest is kept clear for text. */
type Area = readonly [left: number, top: number, right: number, bottom: number];

const DISTANT_LANTERNS = 22;

const VILLAGE = [
  [PALM, 0.61, 26],
  [HOUSE, 0.68, 24],
  [HOUSE, 0.74, 32],
  [HOUSE, 0.86, 22],
  [PALM, 0.92, 38],
  [PALM, 0.96, 28],
] as const;

function distantLanterns(width: number, height: number, area: Area, near: readonly Spot[]): string {
  const [left, top, right, bottom] = area;
  const random = seededRandom('sky');
  return repeat(DISTANT_LANTERNS, (index) => {
    // Stepping by these fractions spreads the lanterns evenly without a visible grid.
    const x = width * (left + ((index * 0.755) % 1) * (right - left));
    const y = height * (top + ((index * 0.57) % 1) * (bottom - top));
    if (near.some(([nearX, nearY, size]) => Math.hypot(x - nearX, y - nearY) < size * 0.55 + 8)) return '';
    const nearness = index / DISTANT_LANTERNS;
    const lantern = place(GLOWING_LANTERN, x, y, 3 + nearness ** 3 * 12, random() * 20 - 10);
    return `<g opacity="${0.35 + 0.6 * nearness}">${lantern}</g>`;
  });
}

/** The festival sky, cut off at the shore line: the ground is left transparent. */
export function nightSky(width: number, height: number, area: Area, nearLanterns: readonly Spot[]): string {
  const shoreLine = `V${height - 10}Q${width * 0.8} ${height - 18} ${width * 0.55} ${height - 10}T0 ${height - 5}`;
  const village = VILLAGE.map(([shape, x, size]) => place(shape, width * x, height - 9, size));
  return `
    <linearGradient id="dusk" x1=".3" x2=".7" y2="1.25">${stops(['#14114a', '#3a1f78', '#a8456a'])}</linearGradient>
    <clipPath id="above-shore"><path d="M0 0H${width}${shoreLine}Z"/></clipPath>
    <g clip-path="url(#above-shore)">
      <rect width="${width}" height="${height}" fill="url(#dusk)"/>
      <ellipse cx="${width * 0.8}" cy="${height}" rx="${width * 0.45}" ry="${height * 0.6}"
        fill="url(#halo)" opacity=".7"/>
      ${distantLanterns(width, height, area, nearLanterns)}${scatter(GLOWING_LANTERN, nearLanterns)}
      <g fill="${SILHOUETTE}">${village.join('')}</g>
    </g>`;
}
