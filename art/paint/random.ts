export type Random = () => number;

/** Numbers in [0, 1) that depend on `seed` alone, so that a redraw changes no picture by chance. */
export function seededRandom(seed: string): Random {
  let state = Buffer.from(seed).reduce((hash, byte) => (hash * 31 + byte) >>> 0, 7);
  return () => {
    state = (state * 1664525 + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
