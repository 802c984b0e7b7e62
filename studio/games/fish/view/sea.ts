import { itemAt, times } from '#studio/shared/picks.ts';
import { between, clamp, distance, TURN, type Point } from './canvas.ts';

/** By kind. Sizes and speeds are in pixels on a phone, and `groups` is how many schools such a screen holds. */
export const HABITS = [
  { size: 36, speed: 58, school: 7, groups: 2 },
  { size: 46, speed: 44, school: 3, groups: 2 },
  { size: 60, speed: 36, school: 1, groups: 2 },
  { size: 64, speed: 32, school: 1, groups: 1.4 },
  { size: 70, speed: 26, school: 1, groups: 1 },
  { size: 132, speed: 22, school: 1, groups: 1 },
];

/** Where each member of a school swims, behind and beside its leader, in body lengths. */
const FORMATIONS: ((place: number, count: number) => Point)[] = [
  (place) => ({ x: Math.ceil(place / 2) * 0.85, y: Math.ceil(place / 2) * (place % 2 ? 0.5 : -0.5) }),
  (place) => ({ x: place * 0.95, y: 0 }),
  (place, count) => ({
    x: (1 - Math.cos((place / count) * TURN)) * count * 0.2,
    y: Math.sin((place / count) * TURN) * count * 0.16,
  }),
];

export interface Fish extends Point {
  kind: number;
  size: number;
  /** It is 1 for a fish that swims to the right, and -1 for one that swims to the left. */
  heading: number;
  speed: number;
  depth: number;
  wave: { height: number; phase: number };
  /** This counts tail beats. */
  stroke: number;
  /** A fish stays where it is while a net is on it. */
  nets: number;
  /** The seconds for which a fish that broke free still hurries. */
  fright: number;
  isGone: boolean;
}

/** The fish are only targets. Where they swim is left to chance on the phone, and decides no payout. */
export function createSea() {
  const bounds = { width: 390, height: 480, top: 50, bottom: 400, scale: 1 };
  let fishes: Fish[] = [];

  const isInView = ({ x }: Fish) => x > 0 && x < bounds.width;
  const roomAhead = ({ x, heading }: Fish) => (heading > 0 ? bounds.width - x : x);
  const heightOf = ({ x, depth, wave, size }: Fish) =>
    clamp(
      depth + Math.sin(x / (70 * bounds.scale) + wave.phase) * wave.height,
      bounds.top + size / 3,
      bounds.bottom - size / 3,
    );

  function school(kind: number, isInside: boolean): Fish[] {
    const habit = itemAt(HABITS, kind);
    const size = habit.size * bounds.scale;
    const heading = Math.random() < 0.5 ? 1 : -1;
    const travelled = isInside ? between(size * 0.6, bounds.width - size * 0.8) : -size / 2;
    const margin = size * (habit.school > 1 ? 1.6 : 0.5);
    const depth = between(bounds.top + margin, bounds.bottom - margin);
    const speed = habit.speed * bounds.scale * between(0.85, 1.2);
    const wave = { height: between(10, 26) * bounds.scale, phase: between(0, TURN) };
    const formation = itemAt(FORMATIONS, Math.floor(between(0, FORMATIONS.length)));
    return times(habit.school, (place) => {
      const offset = formation(place, habit.school);
      const along = travelled - offset.x * size;
      const x = heading > 0 ? along : bounds.width - along;
      const fish = {
        kind,
        size,
        heading,
        speed,
        wave,
        x,
        y: 0,
        depth: depth + offset.y * size,
        stroke: Math.random(),
        nets: 0,
        fright: 0,
        isGone: false,
      };
      fish.y = heightOf(fish);
      return fish;
    });
  }

  /** Tries a few places, and takes the one with most room. */
  function addSchool(kind: number, isInside: boolean): void {
    const room = (group: Fish[]) =>
      Math.min(bounds.width, ...group.flatMap((fish) => fishes.map((other) => distance(fish, other) - other.size / 2)));
    const tries = times(isInside ? 16 : 4, () => school(kind, isInside)).map((group) => ({ group, room: room(group) }));
    const { group } = tries.reduce((best, each) => (each.room > best.room ? each : best));
    fishes = [...fishes, ...(isInside ? group.filter(isInView) : group)].sort((a, b) => a.kind - b.kind);
  }

  /** Keeps every kind in the sea, so that each can always be aimed at. */
  function restock(isInside: boolean): void {
    const screens = (bounds.width * (bounds.bottom - bounds.top)) / (390 * 380 * bounds.scale ** 2);
    for (let kind = HABITS.length - 1; kind >= 0; kind--) {
      const habit = itemAt(HABITS, kind);
      const groups = kind === HABITS.length - 1 ? 1 : Math.max(1, Math.round(habit.groups * Math.min(screens, 2)));
      const staying = () => fishes.filter((fish) => fish.kind === kind && roomAhead(fish) > fish.size / 2).length;
      while (staying() <= (groups - 1) * habit.school) addSchool(kind, isInside);
    }
  }

  function move(fish: Fish, seconds: number): void {
    const hurry = 1 + fish.fright * 4;
    fish.fright = Math.max(0, fish.fright - seconds);
    fish.stroke += seconds * (fish.nets > 0 ? 4 : hurry * (0.5 + fish.speed / fish.size / 1.5));
    // A net draws a fish in from the edge, so that the player sees what becomes of it.
    if (fish.nets > 0) fish.x += (clamp(fish.x, fish.size / 2, bounds.width - fish.size / 2) - fish.x) * seconds * 8;
    else fish.x += fish.heading * fish.speed * hurry * seconds;
    fish.y = heightOf(fish);
    fish.isGone = fish.nets === 0 && roomAhead(fish) < -fish.size / 2;
  }

  function nearest(point: Point, among: Fish[]): Fish {
    const inView = among.filter(isInView);
    const choice = inView.length > 0 ? inView : among;
    return choice.reduce((best, fish) => (distance(point, fish) < distance(point, best) ? fish : best));
  }

  return {
    bounds,
    isInView,
    /** The smallest come first, which is the order to draw them in. */
    fishes: () => fishes,

    resize(width: number, height: number, margins: { top: number; bottom: number }): void {
      const [across, down] = [width / bounds.width, height / bounds.height];
      const scale = clamp(Math.min(width / 390, height / 440), 0.68, 1.35);
      for (const fish of fishes) {
        fish.size *= scale / bounds.scale;
        fish.x *= across;
        fish.depth *= down;
      }
      Object.assign(bounds, { width, height, scale, top: margins.top, bottom: height - margins.bottom });
      for (const fish of fishes) fish.y = heightOf(fish);
      restock(true);
    },

    advance(seconds: number): void {
      for (const fish of fishes) move(fish, seconds);
      fishes = fishes.filter((fish) => !fish.isGone);
      restock(false);
    },

    /** In a still sea nothing swims in, so every kind is put in view. */
    settle(): void {
      for (const fish of fishes) fish.isGone = fish.nets === 0 && !isInView(fish);
      fishes = fishes.filter((fish) => !fish.isGone);
      restock(true);
    },

    remove(fish: Fish, isStill: boolean): void {
      fish.isGone = true;
      fishes = fishes.filter((other) => other !== fish);
      restock(isStill);
    },

    /** Returns the fish that a point touches, with `reach` pixels to spare. */
    at(point: Point, reach: number): Fish | undefined {
      const touched = fishes.filter((fish) => isInView(fish) && distance(point, fish) < fish.size * 0.42 + reach);
      return touched.length > 0 ? nearest(point, touched) : undefined;
    },

    nearest: (point: Point, kind?: number) =>
      nearest(point, kind === undefined ? fishes : fishes.filter((fish) => fish.kind === kind)),
  };
}
export type Sea = ReturnType<typeof createSea>;
