import { itemAt } from '#studio/shared/picks.ts';
import { drawBackdrop, seaweed } from './backdrop.ts';
import { penOf, type Picture, type Point } from './canvas.ts';
import type { Fish, Sea } from './sea.ts';
import type { Shots } from './shots.ts';
import type { Colours } from './small-fish.ts';
import { createSprites, type Look } from './sprites.ts';

export interface Art {
  looks: Look[];
  scenery: Picture[];
  colours: Colours;
}

export interface Cannon extends Point {
  angle: number;
  /** It is 1 as a shot leaves, and falls to 0. */
  recoil: number;
}

/** Fish of a smaller kind swim in schools, where a label on each would be clutter. */
const FIRST_LABELLED_KIND = 2;

/** Draws the scene at one size. `density` is the canvas's pixels for each CSS pixel. */
export function createPainter(canvas: HTMLCanvasElement, sea: Sea, { looks, scenery, colours }: Art, density: number) {
  const { width, height, scale } = sea.bounds;
  const backdrop = drawBackdrop(sea.bounds, density, colours, scenery);
  const sprites = createSprites(looks, colours, scale, density);
  Object.assign(canvas, { width: backdrop.width, height: backdrop.height });
  const pen = penOf(canvas, { alpha: false });

  /** Whole pixels need no resampling, which is most of the cost without a GPU. */
  function stamp(sprite: HTMLCanvasElement, x: number, y: number): void {
    pen.drawImage(sprite, Math.round(x * density - sprite.width / 2), Math.round(y * density - sprite.height / 2));
  }

  function place(sprite: HTMLCanvasElement, { x, y }: Point, { zoom = 1, angle = 0, alpha = 1 }): void {
    const [cos, sin] = [Math.cos(angle) * zoom, Math.sin(angle) * zoom];
    pen.globalAlpha = alpha;
    pen.setTransform(cos, sin, -sin, cos, x * density, y * density);
    pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
    pen.resetTransform();
    pen.globalAlpha = 1;
  }

  function drawWater(time: number): void {
    pen.drawImage(backdrop, 0, 0);
    pen.fillStyle = colours[2];
    for (const [leaf, across] of [0.01, 0.04, 0.17, 0.82, 0.96, 0.99].entries()) {
      const tall = (70 + (120 + ((leaf * 37) % 50)) * Math.abs(across - 0.5) * 2 * scale) * density;
      seaweed(pen, across * backdrop.width, backdrop.height, tall, Math.sin(time * 0.9 + leaf * 1.7) * 9 * density);
    }
    for (let bubble = 0; bubble < 12; bubble++) {
      const risen = (time * (0.045 + (bubble % 5) * 0.012) + bubble * 0.37) % 1;
      const x = ((bubble * 0.618) % 1) * width + Math.sin(time * 1.6 + bubble) * 5;
      stamp(itemAt(sprites.bubbles, bubble % 3), x, height - risen * (height + 10));
    }
  }

  function drawFish(sighted: Fish | undefined): void {
    for (const { kind, stroke, heading, x, y, size } of sea.fishes()) {
      if (x < -size || x > width + size) continue;
      stamp(sprites.pose(kind, stroke, heading), x, y);
      if (kind >= FIRST_LABELLED_KIND) stamp(sprites.of(kind).label, x, y + size * 0.5);
    }
    for (const { kind, nets, x, y } of sea.fishes()) if (nets > 0) stamp(sprites.of(kind).net, x, y);
    if (sighted) stamp(sprites.of(sighted.kind).sight, sighted.x, sighted.y);
  }

  function drawShots(shots: Shots): void {
    for (const { x, y, angle } of shots.flying) {
      for (let behind = 4; behind > 0; behind--) {
        const gap = behind * 9 * scale;
        place(
          sprites.shot,
          { x: x - Math.cos(angle) * gap, y: y - Math.sin(angle) * gap },
          { zoom: 1 - behind * 0.17, alpha: 0.7 - behind * 0.13 },
        );
      }
      stamp(sprites.shot, x, y);
    }
  }

  function drawCannon({ x, y, angle, recoil }: Cannon): void {
    const along = (pixels: number) => ({ x: x + Math.cos(angle) * pixels, y: y + Math.sin(angle) * pixels });
    place(sprites.barrel, along(-recoil * 11), { angle });
    if (recoil > 0.3)
      place(sprites.shot, along(sprites.barrel.width / density / 2), { zoom: 2.2 * recoil, alpha: recoil });
    stamp(sprites.mount, x, y);
  }

  return { sprites, density, bounds: sea.bounds, place, stamp, drawWater, drawFish, drawShots, drawCannon };
}
export type Painter = ReturnType<typeof createPainter>;
