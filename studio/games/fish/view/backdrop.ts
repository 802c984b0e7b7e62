import { times } from '#studio/shared/picks.ts';
import { blend, disc, glow, paint, shape, type Pen, type Picture } from './canvas.ts';
import type { Sea } from './sea.ts';
import type { Colours } from './small-fish.ts';

/** A fixed number from 0 to 1 for each index, so that the scenery stays the same when it is drawn again. */
const scatter = (index: number) => Math.abs(Math.sin(index * 127.1 + 3.7) * 43_758.5) % 1;

/** Draws one leaf of seaweed, whose tip leans by `lean` pixels. */
export function seaweed(pen: Pen, x: number, y: number, height: number, lean: number): void {
  const half = height / 13;
  pen.beginPath();
  pen.moveTo(x - half / 2, y);
  pen.bezierCurveTo(x - half * 2 - lean, y - height * 0.4, x + lean, y - height * 0.6, x + lean, y - height);
  pen.bezierCurveTo(x + half * 3 + lean, y - height * 0.6, x - lean, y - height * 0.4, x + half, y);
  pen.fill();
}

function sunlight(pen: Pen, width: number, height: number, light: string): void {
  const sun = width * 0.42;
  glow(pen, sun, -height * 0.12, Math.max(width * 0.6, height * 0.72), `${light}e6`, `${light}40`, `${light}00`);
  for (let ray = 0; ray < 9; ray++) {
    const slant = (ray - 4 + scatter(ray) * 0.6) * width * 0.2;
    const fade = blend(
      pen.createLinearGradient(0, 0, 0, height * (0.6 + scatter(ray + 9) * 0.35)),
      `${light}1c`,
      `${light}00`,
    );
    // Three widths on top of each other give a soft edge.
    for (const spread of [0.02, 0.04, 0.06]) {
      const half = width * spread * (0.6 + scatter(ray + 20));
      shape(pen, `M${sun} ${-height * 0.4}L${sun + slant - half} ${height}h${half * 2}Z`, fade);
    }
  }
  for (let mote = 0; mote < 50; mote++) {
    disc(pen, scatter(mote + 40) * width, scatter(mote + 140) * height, 0.5 + scatter(mote) * 1.1, `${light}47`);
  }
}

/** The ground rises towards both sides, which leaves the middle open. */
function ridge(pen: Pen, width: number, height: number, rise: number, seed: number): (x: number) => number {
  const top = (x: number) =>
    height -
    rise * (0.5 + 1.9 * (x / width - 0.5) ** 2 + 0.11 * Math.sin(x / 41 + seed) + 0.05 * Math.sin(x / 17 + seed * 3));
  const edge = times(Math.ceil(width / 4) + 1, (step) => `L${step * 4} ${top(step * 4)}`).join('');
  pen.fill(new Path2D(`M0 ${height}${edge}V${height}Z`));
  return top;
}

export function drawBackdrop(
  { width, height, scale }: Sea['bounds'],
  density: number,
  [light, mid, dark]: Colours,
  scenery: Picture[],
) {
  return paint(width * density, height * density, (pen) => {
    pen.scale(density, density);
    const downward = (from: number, ...colours: string[]) =>
      blend(pen.createLinearGradient(0, from, 0, height), ...colours);
    const all = `M0 0H${width + 1}V${height + 1}H0Z`;
    shape(pen, all, dark);
    shape(pen, all, downward(0, `${mid}e6`, `${mid}99`, `${mid}4d`));
    sunlight(pen, width, height, light);

    for (const [layer, rise] of [250, 170].entries()) {
      pen.fillStyle = `${dark}${layer ? '73' : '40'}`;
      const top = ridge(pen, width, height, rise * scale, layer * 2 + 1);
      for (let leaf = 0; leaf < width / 34; leaf++) {
        const x = scatter(leaf + layer * 50) * width;
        seaweed(pen, x, top(x) + 2, (28 + scatter(leaf + 7) * 56) * scale, (scatter(leaf + 3) - 0.5) * 22);
      }
    }

    const bed = 70 + 46 * scale;
    pen.fillStyle = downward(height - bed, mid, dark, dark);
    const top = ridge(pen, width, height, bed, 5);
    glow(pen, width / 2, height - 30, 130 * scale, `${light}4d`, `${light}00`);
    for (let pebble = 0; pebble < width / 12; pebble++) {
      const x = scatter(pebble + 300) * width;
      disc(pen, x, top(x) + 5 + scatter(pebble + 400) * 30, 1 + scatter(pebble + 500) * 2, `${light}30`);
    }
    pen.shadowColor = dark;
    pen.shadowBlur = 10 * density;
    for (const [place, across] of [0.09, 0.9, 0.26, 0.75].entries()) {
      const picture = scenery[place % scenery.length];
      const size = (place < 2 ? 54 : 30) * scale;
      pen.globalAlpha = 0.8;
      if (picture) pen.drawImage(picture, across * width - size / 2, top(across * width) - size * 0.75, size, size);
    }
  });
}
