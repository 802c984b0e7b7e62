import type { Game } from '../catalogue/game.ts';
import { STUDIOS } from '../catalogue/studios.ts';
import { type SymbolId, SYMBOLS } from '../catalogue/symbols.ts';
import { encode, rasterise } from '../paint/encode.ts';
import { HALO } from '../paint/festival-props.ts';
import { label, wordmark } from '../paint/lettering.ts';
import { asFar, asHero, asNear, lighting } from '../paint/lighting.ts';
import { PALETTES } from '../paint/palettes.ts';
import { seededRandom } from '../paint/random.ts';
import { SCENES } from '../paint/scenes.ts';
import { sprite } from '../paint/sprites.ts';
import { glow, place, repeat, sparkle, type Spot, stops, verticalFade } from '../paint/svg.ts';
import { heroSpot, propLayout } from './cover-layout.ts';
import { MEDIA_DIR, type Picture } from './picture.ts';

const WIDTH = 240;
const HEIGHT = 320;

const haloOf = (id: SymbolId) => (id === 'lantern' ? HALO : '');

async function compose(game: Game): Promise<string> {
  const colours = PALETTES[game.palette];
  const [light, mid, dark] = colours;
  const random = seededRandom(game.name.en);
  const layout = propLayout(game);

  const prop = async (id: SymbolId, [x, y, size, turn]: Spot) =>
    place(haloOf(id) + (await sprite(SYMBOLS[id].figure)), x, y + (random() - 0.5) * 14, size, turn);
  const far = (await prop(game.props.far, layout.farLeft)) + (await prop(game.props.far, layout.farRight));
  const near = (await prop(game.props.left, layout.left)) + (await prop(game.props.right, layout.right));
  const hero = place(await sprite(SYMBOLS[game.hero].figure), ...heroSpot(game));
  const sparkles = repeat(4, (i) =>
    place(sparkle('#fff'), (i % 2) * 170 + 12 + random() * 46, 16 + i * 34 + random() * 20, 8 + random() * 12),
  );

  return `${lighting(WIDTH, HEIGHT, dark)}${glow('light', light)}
    ${verticalFade('scrim', [`${dark}00`, `${dark}d0`, dark])}
    <radialGradient id="sky" cy=".34" r=".82">${stops([light, mid, dark])}</radialGradient>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/>${SCENES[game.scene](colours, random)}
    <circle cx="120" cy="120" r="104" fill="url(#light)" opacity=".7"/>
    ${sparkles}${asFar(far)}${place(haloOf(game.hero), ...heroSpot(game))}${asHero(hero)}${asNear(near)}
    <rect y="176" width="${WIDTH}" height="144" fill="url(#scrim)"/>
    ${place(wordmark(game.name.en, game.lettering, dark), 120, 281, 100)}
    ${label(STUDIOS[game.studio].name.toUpperCase(), 12, 120, 306, '#ffffffb8')}`;
}

/** Relative to the media directory. */
export function coverPaths({ gameId }: Game) {
  return { cover: `covers/${gameId}.webp`, largeCover: `covers/${gameId}-2x.webp` };
}

// Both sizes of a cover come from one rendering, which is the slow part.
let latest: { game: Game; png: Buffer } | undefined;

async function render(game: Game): Promise<Buffer> {
  if (latest?.game !== game) latest = { game, png: await rasterise(WIDTH, HEIGHT, await compose(game), 2) };
  return latest.png;
}

export function covers(game: Game): Picture[] {
  const draw = async (width: number, maxBytes: number) => encode(await render(game), { width, maxBytes });
  const { cover, largeCover } = coverPaths(game);
  return [
    { path: `${MEDIA_DIR}/${cover}`, draw: () => draw(WIDTH, 10_000) },
    { path: `${MEDIA_DIR}/${largeCover}`, draw: () => draw(WIDTH * 2, 24_000) },
  ];
}
