import { sum } from '#studio/shared/picks.ts';
import { INSIDE_KINDS, SPOTS, type RouletteSpot } from '../layout.ts';

/** The numbers lie in a grid of this many cells: the zero, then twelve streets with their lowest number at the bottom. */
export const [COLUMNS, ROWS] = [13, 3];

export const INSIDE_SPOTS = SPOTS.filter(({ kind }) => INSIDE_KINDS.some((inside) => inside === kind));

const mean = (values: number[]) => sum(values) / values.length;

/** Where a dealer would put an inside bet's chips, in cells from the top left: on the line between its numbers. */
export function positionOf({ numbers }: RouletteSpot): { x: number; y: number } {
  const others = numbers.filter((number) => number > 0);
  if (others.length === 0) return { x: 0.5, y: ROWS / 2 };
  const coversStreets = others.length % 3 === 0;
  return {
    x: others.length < numbers.length ? 1 : mean(others.map((number) => Math.ceil(number / 3) + 0.5)),
    y: coversStreets ? ROWS : mean(others.map((number) => ROWS - 0.5 - ((number - 1) % 3))),
  };
}

/** Within this share of a cell, a mouse points at the line and not at the number. */
const LINE_REACH = 0.2;

export function spotAt(x: number, y: number): RouletteSpot | undefined {
  const snap = (at: number) => (Math.abs(at - Math.round(at)) < LINE_REACH ? Math.round(at) : Math.floor(at) + 0.5);
  return INSIDE_SPOTS.find((spot) => positionOf(spot).x === snap(x) && positionOf(spot).y === snap(y));
}
