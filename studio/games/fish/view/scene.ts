import { element } from '#studio/page/dom.ts';
import { angleTo, clamp, type Point } from './canvas.ts';
import type { Effect } from './effects.ts';
import { createPainter, type Art, type Cannon, type Painter } from './painter.ts';
import { createSea, type Fish } from './sea.ts';
import { createShots, type Aim } from './shots.ts';

/** The bars over the sea take this many pixels. */
const MARGINS = { top: 44, bottom: 66 };
/** The largest fish must fit. */
const LEAST_WIDTH = 200;
const CANNON_HEIGHT = 32;
const BARREL_LENGTH = 52;
const MOST_PIXELS = 1_100_000;
/** When most of this many frames are slow, the canvas gets fewer pixels. */
const JUDGED_FRAMES = 30;
const SLOW_FRAME_MS = 24;

/** Runs the sea on a canvas. A still scene has no animation, and is drawn only when it changes. */
export function createScene(art: Promise<Art>, chosenKind: () => number) {
  const canvas = element('canvas', { className: 'fish-sea' });
  const sea = createSea();
  const shots = createShots(sea);
  const cannon: Cannon = { x: 0, y: 0, angle: -Math.PI / 2, recoil: 0 };
  const effects = new Map<Effect, number>();
  let loaded: Art | undefined;
  let painter: Painter | undefined;
  let mostDensity = 2;
  let isStill = false;
  let sighted: Fish | undefined;
  /** Where the player last pointed, if that was at open water. */
  let pointed: Point | undefined;
  let time = 0;
  let request = 0;
  let lastFrameAt: number | undefined;
  const judged = { frames: 0, slow: 0 };

  function resize(): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    sea.resize(Math.max(width, LEAST_WIDTH), height, MARGINS);
    Object.assign(cannon, { x: width / 2, y: height - CANNON_HEIGHT });
    const density = Math.min(devicePixelRatio, mostDensity, Math.sqrt(MOST_PIXELS / (width * height)));
    if (loaded) painter = createPainter(canvas, sea, loaded, density);
    draw();
    refresh();
  }

  function judge(frameMs: number): void {
    judged.slow += Number(frameMs > SLOW_FRAME_MS);
    if (++judged.frames < JUDGED_FRAMES) return;
    if (judged.slow > JUDGED_FRAMES / 3 && painter && painter.density > 1) {
      mostDensity = Math.max(1, painter.density - 0.5);
      resize();
    }
    Object.assign(judged, { frames: 0, slow: 0 });
  }

  /** The sight stays on its fish for as long as it can, and then moves to another of the chosen kind. */
  function target(): Fish {
    if (!sighted || sighted.isGone || sighted.kind !== chosenKind() || !sea.isInView(sighted)) {
      sighted = sea.nearest({ x: sea.bounds.width / 2, y: sea.bounds.height / 2 }, chosenKind());
    }
    return sighted;
  }

  const barrelAngleTo = (point: Point) =>
    clamp(angleTo(cannon, { x: point.x, y: Math.min(point.y, cannon.y - 1) }), -2.9, -0.24);

  function draw(): void {
    if (!painter) return;
    painter.drawWater(time);
    painter.drawFish(pointed ? undefined : target());
    painter.drawShots(shots);
    for (const [effect, start] of effects) {
      const progress = (time - start) / effect.seconds;
      if (progress < 1) effect.draw(painter, progress);
      else effects.delete(effect);
    }
    painter.drawCannon(cannon);
  }

  function onFrame(now: number): void {
    const frameMs = now - (lastFrameAt ?? now);
    const seconds = Math.min(frameMs / 1000, 0.1);
    request = 0;
    lastFrameAt = isStill ? undefined : now;
    if (!isStill) {
      time += seconds;
      sea.advance(seconds);
      shots.advance(seconds);
      cannon.recoil = Math.max(0, cannon.recoil - seconds * 6);
      judge(frameMs);
      refresh();
    }
    if (painter)
      cannon.angle += (barrelAngleTo(pointed ?? target()) - cannon.angle) * (isStill ? 1 : Math.min(1, seconds * 14));
    draw();
  }

  function refresh(): void {
    if (canvas.isConnected) request ||= requestAnimationFrame(onFrame);
  }

  new ResizeObserver(resize).observe(canvas);
  void art.then((ready) => {
    loaded = ready;
    return resize();
  });

  return {
    canvas,
    cannon,
    refresh,
    isStill: () => isStill,

    setStill(this: void, value: boolean): void {
      isStill = value;
      if (isStill) {
        effects.clear();
        cannon.recoil = 0;
        shots.landAll();
        if (painter) sea.settle();
      }
      refresh();
    },

    /** Turns the cannon to a point, and returns the fish there. Without a point, it turns to the chosen kind. */
    point(point?: Point): Fish | undefined {
      const fish = point && (isStill ? sea.nearest(point) : sea.at(point, 12));
      sighted = fish ?? sighted;
      pointed = fish ? undefined : point;
      refresh();
      return fish;
    },

    /** Kicks the cannon, and returns the shot that leaves it. */
    discharge(): Aim {
      const angle = barrelAngleTo(pointed ?? target());
      Object.assign(cannon, { angle, recoil: isStill ? 0 : 1 });
      const from = { x: cannon.x + Math.cos(angle) * BARREL_LENGTH, y: cannon.y + Math.sin(angle) * BARREL_LENGTH };
      return { from, angle, target: pointed ? undefined : target() };
    },

    fly(this: void, aim: Aim): Promise<Fish> {
      const met = shots.fire(aim);
      if (isStill) shots.landAll();
      return met;
    },

    remove: (fish: Fish) => sea.remove(fish, isStill),

    add(...added: Effect[]): void {
      if (!isStill) for (const effect of added) effects.set(effect, time);
      refresh();
    },
  };
}
export type Scene = ReturnType<typeof createScene>;
