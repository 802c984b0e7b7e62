import { itemAt, type Picker } from '#studio/shared/picks.ts';

/** A symbol is identified by its rank, and rank 0 pays most. A theme gives each rank a picture and a name. */
export type Rank = number;

/** Multiples of the stake for three, and for any two, of a kind on the middle line. */
export const PAY_TABLE = [
  { three: 50, two: 6 },
  { three: 25, two: 3 },
  { three: 10, two: 2 },
  { three: 8, two: 2 },
  { three: 5, two: 1 },
  { three: 3, two: 1 },
] as const;

/** Each strip has 32 stops. That divides 2^32, so all stops are equally likely. */
export const STRIPS: readonly (readonly Rank[])[] = [
  [2, 4, 5, 3, 5, 3, 4, 5, 2, 4, 5, 4, 2, 5, 3, 1, 5, 2, 3, 4, 0, 2, 3, 5, 0, 5, 1, 4, 5, 1, 4, 3],
  [5, 3, 5, 4, 2, 5, 3, 0, 4, 5, 4, 5, 4, 2, 4, 1, 2, 5, 4, 5, 3, 1, 5, 0, 3, 4, 3, 1, 2, 3, 5, 2],
  [2, 4, 5, 3, 2, 5, 0, 5, 1, 2, 5, 4, 1, 4, 2, 4, 5, 3, 2, 4, 3, 4, 5, 0, 1, 5, 3, 4, 3, 5, 3, 5],
];

interface LinePay {
  rank: Rank;
  count: 2 | 3;
  multiplier: number;
}

/** The symbol at a position of a strip, which wraps around in both directions. */
export function symbolAt(reel: number, position: number): Rank {
  const strip = STRIPS[reel];
  const rank = strip?.[((position % strip.length) + strip.length) % strip.length];
  if (rank === undefined) throw new RangeError(`Reel ${reel} has no position ${position}`);
  return rank;
}

export const middleLine = (stops: readonly number[]) => stops.map((stop, reel) => symbolAt(reel, stop));

export function linePay(line: readonly Rank[]): LinePay | undefined {
  for (const [rank, pays] of PAY_TABLE.entries()) {
    const count = line.filter((symbol) => symbol === rank).length;
    if (count === 3) return { rank, count, multiplier: pays.three };
    if (count === 2) return { rank, count, multiplier: pays.two };
  }
  return undefined;
}

/** The reels take one pick each, left to right. */
export const spinReels = (pick: Picker) => STRIPS.map((strip) => pick(strip.length));

/** For `price` stakes, the player buys one spin with a wild middle reel and every pay multiplied by `boost`. */
export const FEATURE = { price: 11, boost: 3, wildReel: 1 } as const;

/** The wild reel takes no pick. It stops on the better of its neighbours' symbols. */
export function spinFeature(pick: Picker): number[] {
  const [left, right] = [pick(itemAt(STRIPS, 0).length), pick(itemAt(STRIPS, 2).length)];
  const best = Math.min(symbolAt(0, left), symbolAt(2, right));
  return [left, itemAt(STRIPS, FEATURE.wildReel).indexOf(best), right];
}
