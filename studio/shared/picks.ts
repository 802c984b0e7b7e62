import type { Proof } from '#contract/play/receipt.ts';

/** Returns a whole number from 0 to `range - 1`. It is a game's only source of randomness. */
export type Picker = (range: number) => number;
export type Picks = Proof['picks'];

/** Turns each float into one pick, and records the picks. */
export function recordPicks(nextFloat: () => number): { pick: Picker; picks: Picks } {
  const picks: Picks = [];
  const pick = (range: number) => {
    const value = Math.floor(nextFloat() * range);
    picks.push({ range, value });
    return value;
  };
  return { pick, picks };
}

/** Returns recorded picks in order, so that the page and a receipt can recompute a round's outcome. */
export function replay(picks: Picks): Picker {
  let next = 0;
  return (range) => {
    const recorded = picks[next++];
    if (recorded?.range !== range) throw new RangeError(`Pick ${next} was not recorded with the range ${range}`);
    return recorded.value;
  };
}

/**
 * Draws from 0 to `size - 1` without replacement. Each pick is an index into the remaining numbers, in rising order.
 * `drawn` has those that an earlier step of the round took.
 */
export function drawFrom(size: number, pick: Picker, drawn: readonly number[] = []): () => number {
  const taken = [...drawn].sort((a, b) => a - b);
  return () => {
    let item = pick(size - taken.length);
    for (const gone of taken) if (gone <= item) item++;
    taken.push(item);
    taken.sort((a, b) => a - b);
    return item;
  };
}

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}`);
  return item;
}
