import { angleTo, clamp, distance, type Point } from './canvas.ts';
import type { Fish, Sea } from './sea.ts';

const SPEED = 860;
/** After this long, a shot that has met nothing turns towards the nearest fish. */
const FREE_SECONDS = 1.1;
/** A slow frame is split into steps of this many pixels, so that a shot cannot pass through a fish. */
const STEP = 10;

export interface Aim {
  from: Point;
  angle: number;
  /** A shot with a target follows it, and passes other fish. */
  target?: Fish | undefined;
}

interface Shot extends Point {
  angle: number;
  age: number;
  target: Fish | undefined;
  meet(fish: Fish): void;
}

/** Every shot meets a fish in the end, so none is wasted by a bad aim. */
export function createShots(sea: Sea) {
  const flying = new Set<Shot>();

  const targetOf = (shot: Shot) =>
    shot.target && !shot.target.isGone ? shot.target : sea.nearest(shot, shot.target?.kind);

  function bounce(shot: Shot): void {
    const { width, height } = sea.bounds;
    if (shot.x < 0 || shot.x > width) shot.angle = Math.PI - shot.angle;
    if (shot.y < 0 || shot.y > height) shot.angle = -shot.angle;
    shot.x = clamp(shot.x, 0, width);
    shot.y = clamp(shot.y, 0, height);
  }

  /** Moves a shot, and returns the fish that it has met. */
  function step(shot: Shot, pixels: number): Fish | undefined {
    const target = shot.target || shot.age > FREE_SECONDS ? targetOf(shot) : undefined;
    shot.target = target;
    if (target) shot.angle = angleTo(shot, target);
    shot.x += Math.cos(shot.angle) * pixels;
    shot.y += Math.sin(shot.angle) * pixels;
    if (target) return distance(shot, target) < STEP + target.size / 5 ? target : undefined;
    bounce(shot);
    return sea.at(shot, 3);
  }

  function land(shot: Shot, fish: Fish): void {
    flying.delete(shot);
    shot.meet(fish);
  }

  return {
    flying,

    fire: ({ from, angle, target }: Aim) =>
      new Promise<Fish>((meet) => flying.add({ x: from.x, y: from.y, angle, age: 0, target, meet })),

    advance(seconds: number): void {
      for (const shot of flying) {
        shot.age += seconds;
        let met: Fish | undefined;
        for (let left = SPEED * sea.bounds.scale * seconds; left > 0 && !met; left -= STEP) {
          met = step(shot, Math.min(left, STEP));
        }
        if (met) land(shot, met);
      }
    },

    /** In a still sea, a shot arrives at once. */
    landAll(): void {
      for (const shot of flying) land(shot, targetOf(shot));
    },
  };
}
export type Shots = ReturnType<typeof createShots>;
