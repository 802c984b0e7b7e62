import { itemAt } from '../../shared/picks.ts';
import { REELS } from '../../shared/slots/strips.ts';

const COLOURS = ['#ffd964', '#6ee7ff', '#ff8ad1', '#9dff8a', '#ffa35c', '#c9a6ff'];

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A drawing surface on which one unit is one cell. */
export const createLineLayer = (rows: number, ...children: Node[]) =>
  svg(
    'svg',
    { class: 'slot-lines', viewBox: `0 0 ${REELS} ${rows}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    ...children,
  );

/** Draws a path with a dark edge. Any whole number chooses its colour. */
export const drawPath = (d: string, colour: number) =>
  svg('g', {}, svg('path', { d }), svg('path', { d, stroke: itemAt(COLOURS, colour % COLOURS.length) }));
