// Banners carry HTML text on the left, so all their art stays right of x = 197.
import { encode, rasterise } from '../paint/encode.ts';
import { COIN } from '../paint/festival-props.ts';
import { asFar, asHero, asNear, lighting } from '../paint/lighting.ts';
import { nightSky, SILHOUETTE } from '../paint/night-sky.ts';
import { type Colours, INK, PALETTES } from '../paint/palettes.ts';
import { seededRandom } from '../paint/random.ts';
import { SCENES, sunburst } from '../paint/scenes.ts';
import { sprite } from '../paint/sprites.ts';
import { place, repeat, sparkle, type Spot, stops } from '../paint/svg.ts';
import { cards, chip, dice } from '../paint/table-props.ts';
import { MEDIA_DIR, type Picture } from './picture.ts';

const WIDTH = 358;
const HEIGHT = 164;

const fill = (paint: string) => `<rect width="${WIDTH}" height="${HEIGHT}" fill="${paint}"/>`;

/** A lit stage on the right, whose scenery fades out before it reaches the text. */
function stage([light, mid, dark]: Colours, scenery: string): string {
  return `${lighting(WIDTH, HEIGHT, dark)}
    <radialGradient id="stage" gradientUnits="userSpaceOnUse" cx="280" cy="76" r="230">
      <stop stop-color="${light}"/><stop offset=".34" stop-color="${mid}"/><stop offset="1" stop-color="${dark}"/>
    </radialGradient>
    <linearGradient id="calm" x2=".72">${stops([dark, `${dark}e6`, `${dark}99`, `${dark}00`])}</linearGradient>
    ${fill('url(#stage)')}${scenery}${fill('url(#calm)')}
    ${place(sparkle('#fff'), 218, 24, 11)}${place(sparkle('#fff'), 348, 100, 8)}`;
}

function festival(): string {
  const lanterns: Spot[] = [
    [220, 38, 30, -8],
    [336, 74, 27, 8],
    [280, 62, 84, 5],
  ];
  return fill(SILHOUETTE) + nightSky(WIDTH, HEIGHT, [0.56, 0.04, 0.99, 0.72], lanterns);
}

async function reels(): Promise<string> {
  const [cherries, mango, gem] = await Promise.all([
    sprite({ emoji: 'cherries' }),
    sprite({ emoji: 'mango' }),
    sprite({ emoji: 'gem-stone' }),
  ]);
  const reel = (index: number) => {
    const face = `<rect x="-19" y="-31" width="38" height="62" rx="6" fill="url(#paper)"/>${place(mango, 0, 0, 38)}`;
    return place(face, (index - 1) * 41, 0, 100);
  };
  const machine = `<rect x="-69" y="-40" width="138" height="80" rx="14" fill="url(#gold)"/>
    <rect x="-64" y="-35" width="128" height="70" rx="10" fill="${PALETTES.plum[2]}"/>${repeat(3, reel)}`;
  return `${stage(PALETTES.plum, place(sunburst(PALETTES.plum[0], 16), 278, 80, 100))}
    ${asFar(place(COIN, 256, 20, 22, -20) + place(gem, 326, 20, 28, 18))}${asNear(place(machine, 275, 80, 96, -7))}
    ${asNear(place(cherries, 226, 130, 46, -10) + place(COIN, 330, 126, 48, 16))}`;
}

async function reef(): Promise<string> {
  const [shark, fish, coral] = await Promise.all([
    sprite({ emoji: 'shark', metal: 'gold' }),
    sprite({ emoji: 'tropical-fish' }),
    sprite({ emoji: 'coral' }),
  ]);
  return `${stage(PALETTES.ocean, place(SCENES.reef(PALETTES.ocean, seededRandom('reef')), 178, 0, 75))}
    ${asFar(place(fish, 338, 26, 28, 12))}${asHero(place(shark, 276, 78, 124, -8))}
    ${asNear(place(coral, 224, 144, 52) + place(COIN, 334, 132, 40, 16))}`;
}

function table(): string {
  const hand = cards(['K', 'diamond'], ['9', 'spade']);
  return `${stage(PALETTES.jade, place(SCENES.salon(PALETTES.jade, seededRandom('table')), 190, 0, 74))}
    ${asFar(place(COIN, 334, 28, 24, 20))}${asHero(place(hand, 278, 76, 124, -4))}
    ${asNear(place(dice('#fff', INK.red), 228, 124, 60, -6) + place(chip(INK.red), 328, 130, 48, 14))}`;
}

function banner(path: string, scene: () => string | Promise<string>): Picture {
  return {
    path,
    draw: async () =>
      encode(await rasterise(WIDTH, HEIGHT, await scene(), 4), { width: WIDTH * 2, maxBytes: 14_000, bestQuality: 78 }),
  };
}

export const BANNERS: Picture[] = [
  ...Object.entries({ festival, reels, reef, table }).map(([name, scene]) =>
    banner(`${MEDIA_DIR}/banners/${name}.webp`, scene),
  ),
  banner('server/shell/defaults/hero.webp', festival),
];
