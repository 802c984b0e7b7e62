// Equipment for number draws, each piece in a 100-unit box around the origin.
import { label } from './lettering.ts';
import { INK } from './palettes.ts';
import { place, repeat, ring, sparkle } from './svg.ts';

export function ball(colour: string, digit: number): string {
  return `
    <circle r="46" fill="${colour}"/><circle r="27" fill="#fff"/>
    ${label(String(digit), 42, 0, 13.5, INK.black)}<circle r="46" fill="url(#gloss)"/>`;
}

export function ballStack(top: string, left: string, right: string): string {
  return place(top, 0, -21, 54, 8) + place(left, -23, 18, 54, -14) + place(right, 23, 20, 56, 12);
}

export const BALL_DRUM = `
  <path d="M-16 28H16L26 48H-26Z" fill="url(#gold)"/>
  <g transform="translate(0 -7)">
    <circle r="40" fill="#dff3ff" opacity=".85"/>
    ${place(ball(INK.blue, 4), -20, 13, 29, -20)}${place(ball(INK.green, 2), 21, 12, 29, 24)}
    ${place(ball(INK.purple, 3), -13, -15, 28, -12)}${place(ball(INK.yellow, 9), 14, -15, 30, 16)}
    ${place(ball(INK.red, 7), 1, 20, 33, 6)}
    <circle r="40" fill="url(#gloss)" opacity=".6"/>${ring(40, 'url(#gold)', 3.5)}
  </g>`;

const BINGO_NUMBERS = [7, 21, 38, 4, 25, 33, 12, 19, 45];

export function bingoCard(colour: string): string {
  const cell = (index: number) => {
    const isMarked = index % 4 === 0;
    const square = `<rect x="-10" y="-10" width="20" height="20" rx="3" fill="url(#paper)"/>`;
    const mark = isMarked ? `<circle r="9" fill="${INK.yellow}"/>` : '';
    const number = label(String(BINGO_NUMBERS[index]), 12, 0, 4, INK.black);
    return place(square + mark + number, ((index % 3) - 1) * 22, Math.floor(index / 3) * 22 - 14, 100);
  };
  return `<rect x="-37" y="-45" width="74" height="90" rx="7" fill="${colour}"/>
    ${label('BINGO', 17, 0, -29, '#fff')}${repeat(9, cell)}`;
}

export function ticket(colour: string, digits: string): string {
  const stub = (fill: string) => `<path d="M-46-25H46V-7A7 7 0 0 0 46 7V25H-46V7A7 7 0 0 0-46-7Z" fill="${fill}"/>`;
  const front = `${stub(colour)}
    <rect x="-33" y="-18" width="66" height="36" rx="4" fill="url(#paper)"/>${label(digits, 28, 0, 9, INK.black)}
    ${place(sparkle('#fff'), -39, -17, 9)}${place(sparkle('#fff'), 39, 17, 9)}`;
  return place(stub('url(#gold)'), 0, -9, 90, -26) + place(front, 0, 7, 98, -8);
}
