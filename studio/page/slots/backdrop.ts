import { times } from '../../shared/picks.ts';
import type { Theme } from '../theme.ts';

const GOLD = '#ffd964';
const TURN = 2 * Math.PI;

/** Scenes are drawn around the title's picture, at the origin, in units of a hundredth of its size. */
interface Painter {
  light: string;
  mid: string;
  dark: string;
  fill(this: void, path: string, colour: string, opacity: number): void;
  stroke(this: void, path: string, colour: string, opacity: number, width: number): void;
}

/** A fixed, uneven fraction for each index, so that a scene looks the same at every size. */
const uneven = (index: number) => Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
const spread = (index: number, reach: number) => (uneven(index) - 0.5) * 2 * reach;
const polar = (turns: number, radius: number) =>
  `${Math.cos(turns * TURN) * radius} ${Math.sin(turns * TURN) * radius}`;
const repeat = (count: number, draw: (index: number) => string) => times(count, draw).join('');
const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}`;

function rays({ fill, light }: Painter) {
  fill(
    repeat(16, (i) => `M0 0L${polar(i / 16, 2000)}L${polar((i + 0.42) / 16, 2000)}Z`),
    light,
    0.17,
  );
}

function palm(x: number, lean: number): string {
  const [topX, topY] = [x + lean, -12];
  const frond = (i: number) => {
    const turns = 0.44 + i * 0.103;
    return `M${topX} ${topY}q${polar(turns + (i < 3 ? 0.09 : -0.09), 26)} ${polar(turns, 40)}q${polar(turns + 0.5, 20)} ${polar(turns + 0.5, 40)}`;
  };
  return `M${x - 4} 110Q${x - 2} 30 ${topX - 1.5} ${topY}h3Q${x + 3} 30 ${x + 4} 110Z${repeat(7, frond)}`;
}

/** These are the scenes of the covers. */
const SCENES: Record<string, (painter: Painter) => void> = {
  rays,
  medal(painter) {
    rays(painter);
    const petal = (i: number) =>
      `M${polar((i - 0.5) / 16, 56)}Q${polar((i - 0.35) / 16, 68)} ${polar(i / 16, 75)}Q${polar((i + 0.35) / 16, 68)} ${polar((i + 0.5) / 16, 56)}Z`;
    painter.fill(repeat(16, petal), GOLD, 0.85);
    painter.fill(circle(0, 0, 56), painter.dark, 0.55);
    painter.stroke(circle(0, 0, 56), GOLD, 1, 3);
  },
  moonrise({ fill, light, dark }) {
    fill(circle(0, 0, 62), light, 0.55);
    for (const x of [-330, -215, -118, 122, 230, 340]) fill(palm(x, x > 0 ? -10 : 10), dark, 0.6);
    fill('M-2000 50H-200Q0 110 200 45H2000V2000H-2000Z', dark, 0.5);
  },
  peaks({ fill, light, mid, dark }) {
    const ridge = (y: number, rise: number) =>
      `M-900 2000${repeat(61, (i) => `L${i * 30 - 900} ${y - (i % 2) * rise * (0.4 + uneven(i + y))}`)}V2000Z`;
    fill(circle(38, -18, 44), light, 0.7);
    fill(ridge(40, 46), mid, 0.9);
    fill(ridge(72, 38), dark, 0.55);
  },
  reef({ fill, stroke, light, dark }) {
    fill(
      repeat(13, (i) => `M${i * 34 - 210} -200h14L${i * 110 - 640} 600h-56Z`),
      light,
      0.15,
    );
    stroke(
      repeat(50, (i) => circle(spread(i, 400), spread(i + 60, 200), 2 + uneven(i + 9) * 4)),
      light,
      0.5,
      1,
    );
    fill(
      repeat(30, (i) => `M${i * 26 - 390} 130q-18-40-2-66t-2-${10 + uneven(i) * 40}q24 38 10 66t8 60`),
      dark,
      0.4,
    );
  },
  orbit({ fill, light }) {
    for (const radius of [50, 76, 104, 140, 190]) fill(circle(0, 0, radius), light, 0.11);
    fill(
      repeat(120, (i) => circle(spread(i, 420), spread(i + 200, 260), 0.4 + uneven(i + 7))),
      '#fff',
      0.9,
    );
  },
  salon({ fill, stroke, light }) {
    for (const [index, radius] of [54, 74, 94, 130, 180].entries()) {
      const arch = `M${-radius} 2000V0a${radius} ${radius} 0 0 1 ${radius * 2} 0V2000`;
      fill(arch, light, 0.07);
      stroke(arch, GOLD, 0.7 - index * 0.13, 1.5);
    }
  },
  arena({ fill, light, dark }) {
    for (let i = 0; i < 30; i++) {
      const width = 14 + (i % 3) * 12;
      fill(`M${i * 52 - 500} -400h${width}l-480 1200h-${width}Z`, i % 2 ? dark : light, 0.22);
    }
  },
};

/** Paints the sky and the scene of the title's cover once for each size. The lengths are CSS pixels. */
export function paintBackdrop(canvas: HTMLCanvasElement, theme: Theme, focus: { x: number; y: number; size: number }) {
  const context = canvas.getContext('2d');
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!context || width === 0 || height === 0) return;
  const density = Math.min(devicePixelRatio, 2);
  canvas.width = width * density;
  canvas.height = height * density;
  context.scale(density, density);

  const [light = GOLD, mid = light, dark = mid] = theme.colours;
  const sky = context.createRadialGradient(focus.x, focus.y, 0, focus.x, focus.y, Math.max(width, height) * 1.05);
  sky.addColorStop(0, light);
  sky.addColorStop(0.3, mid);
  sky.addColorStop(1, dark);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);

  context.translate(focus.x, focus.y);
  context.scale(focus.size / 100, focus.size / 100);
  const painter: Painter = {
    light,
    mid,
    dark,
    fill(path, fillStyle, globalAlpha) {
      Object.assign(context, { fillStyle, globalAlpha }).fill(new Path2D(path));
    },
    stroke(path, strokeStyle, globalAlpha, lineWidth) {
      Object.assign(context, { strokeStyle, globalAlpha, lineWidth }).stroke(new Path2D(path));
    },
  };
  (SCENES[theme.title.scene ?? ''] ?? rays)(painter);
  painter.fill(
    repeat(36, (i) => sparkle(spread(i + 3, 380), spread(i + 40, 150), 3 + uneven(i) * 5)),
    '#fff',
    0.9,
  );

  // The scene fades into the page, above and below.
  context.setTransform(density, 0, 0, density, 0, 0);
  const fade = context.createLinearGradient(0, 0, 0, height);
  for (const [index, at] of [0, 0.05, 0.85, 1].entries()) fade.addColorStop(at, index % 3 === 0 ? '#000' : '#0000');
  Object.assign(context, { fillStyle: fade, globalAlpha: 1, globalCompositeOperation: 'destination-out' });
  context.fillRect(0, 0, width, height);
}
