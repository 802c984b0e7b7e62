import { itemAt, times } from '#studio/shared/picks.ts';
import { between, TURN, type Point } from './canvas.ts';
import type { Painter } from './painter.ts';
import type { Fish } from './sea.ts';
import { lettering } from './sprites.ts';

export interface Effect {
  seconds: number;
  /** `progress` runs from 0 to 1. */
  draw(painter: Painter, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

export function splash({ x, y, size }: Fish): Effect {
  const angles = times(9, () => between(0, TURN));
  return {
    seconds: 0.55,
    draw({ place, sprites }, progress) {
      if (progress < 0.4) place(sprites.shot, { x, y }, { zoom: 1.4 + progress * 3, alpha: 1 - progress / 0.4 });
      for (const [index, angle] of angles.entries()) {
        const reach = (size * 0.5 + 12 + index * 2) * easeOut(progress);
        const point = { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach - progress * 16 };
        place(itemAt(sprites.bubbles, index % 3), point, { alpha: 1 - progress ** 2 });
      }
    },
  };
}

export function tornNet({ x, y, kind }: Fish): Effect {
  return {
    seconds: 0.35,
    draw: ({ place, sprites }, progress) =>
      place(sprites.of(kind).net, { x, y }, { zoom: 1 + easeOut(progress) * 0.3, alpha: 1 - progress }),
  };
}

/** The net closes, and is pulled to the cannon. */
export function haul({ x, y, kind, heading }: Fish, to: Point): Effect {
  return {
    seconds: 0.85,
    draw({ place, sprites }, progress) {
      const pulled = Math.max(0, (progress - 0.35) / 0.65) ** 2;
      const point = { x: x + (to.x - x) * pulled, y: y + (to.y - y) * pulled };
      const zoom = 1 - pulled * 0.75;
      const angle = Math.sin(progress * 26) * 0.22;
      place(sprites.pose(kind, progress * 4, heading), point, { zoom, angle });
      place(sprites.of(kind).net, point, { zoom: zoom * (1 - easeOut(progress) * 0.2), angle });
    },
  };
}

export function risingAmount({ x, y, size }: Fish, text: string): Effect {
  let sprite: HTMLCanvasElement | undefined;
  return {
    seconds: 1.2,
    draw({ place, density, bounds }, progress) {
      sprite ??= lettering(text, (17 + size / 10) * density, '#fff');
      const half = sprite.width / density / 2;
      const point = { x: Math.min(bounds.width - half, Math.max(half, x)), y: y - 12 - easeOut(progress) * 30 };
      place(sprite, point, { alpha: Math.min(1, (1 - progress) * 3) });
    },
  };
}

export function coinFountain(from: Point, count: number): Effect {
  const coins = times(count, () => ({
    drift: between(-0.55, 0.55),
    rise: between(0.45, 0.9),
    start: between(0, 0.35),
  }));
  return {
    seconds: 2,
    draw({ stamp, sprites, bounds }, progress) {
      for (const { drift, rise, start } of coins) {
        const flown = (progress - start) / 0.62;
        if (flown > 0)
          stamp(
            sprites.coin,
            from.x + drift * bounds.width * flown,
            from.y - rise * bounds.height * 4 * flown * (1 - flown),
          );
      }
    },
  };
}
