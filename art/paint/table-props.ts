// Table equipment that the illustration set lacks, each piece in a 100-unit box around the origin.
import { label } from './lettering.ts';
import { INK } from './palettes.ts';
import { place, ring, scatter, sparkle, type Spot } from './svg.ts';

const SUITS = {
  spade: 'M0-20C8-9 19-4 19 6C19 15 7 17 2 10L6 21H-6L-2 10C-7 17-19 15-19 6C-19-4-8-9 0-20',
  heart: 'M0 19C-8 9-19 3-19-7C-19-19-4-21 0-10C4-21 19-19 19-7C19 3 8 9 0 19',
  diamond: 'M0-21L16 0L0 21L-16 0',
};

const CARD_SHADOW = '<rect x="-28.5" y="-33" width="9" height="68" rx="2" opacity=".2"/>';

type Card = readonly [rank: string, suit: keyof typeof SUITS];

export function cards(...hand: Card[]): string {
  const spread = hand.length > 3 ? 13 : 21;
  const fan = hand.map(([rank, suit], index) => {
    const ink = suit === 'spade' ? INK.black : INK.red;
    return `
      <g transform="rotate(${(index - (hand.length - 1) / 2) * spread} 0 62)">
        ${index > 0 ? CARD_SHADOW : ''}
        <rect x="-27" y="-42" width="56" height="82" rx="5" fill="url(#paper)"/>
        ${label(rank, rank.length > 1 ? 14 : 18, -17, -26, ink)}${place(`<path d="${SUITS[suit]}" fill="${ink}"/>`, 2, 3, 84)}
      </g>`;
  });
  return place(fan.join(''), 0, 0, hand.length > 3 ? 74 : hand.length > 2 ? 80 : 94);
}

export function chip(colour: string): string {
  return `
    <g transform="scale(1 .8)">
      <circle cy="12" r="46" fill="#1a1030"/><circle r="46" fill="${colour}"/>
      ${ring(40, '#fff', 12, '15 26.9')}${ring(25, '#fff', 3)}<circle r="46" fill="url(#gloss)"/>
    </g>`;
}

export function wheel(wood: string, squash = 0.8): string {
  return `
    <g transform="scale(.96 ${0.96 * squash})">
      <circle cy="${35 * (1 - squash)}" r="50" fill="#3d1606"/>
      <circle r="50" fill="url(#gold)"/><circle r="47" fill="${wood}"/>
      ${ring(35, '#17112b', 16)}${ring(35, INK.red, 16, '9.163')}${ring(35, INK.green, 16, '9.163 300')}
      ${ring(43, '#ffd964', 1)}${ring(33, '#ffd964', 0.6)}
      <circle r="27" fill="url(#gold)"/><circle r="25" fill="${wood}"/>
      ${place(sparkle('url(#gold)'), 0, -1, 44, 25)}<circle cy="-2" r="5" fill="#fff3c4"/>
      <circle cx="22" cy="-29" r="3.4" fill="#fff"/><circle r="50" fill="url(#gloss)"/>
    </g>`;
}

const corners = (size: number): Spot[] => [-22, 22].flatMap((x) => [-22, 22].map((y): Spot => [x, y, size]));

const PIPS = {
  one: [[0, 0, 36]],
  four: corners(21),
  five: [...corners(18), [0, 0, 18]],
} satisfies Record<string, Spot[]>;

/** The three dice of a hi-lo game. */
export function dice(body: string, pip: string): string {
  const die = (pips: Spot[]) => `
    <rect x="-44" y="-40" width="96" height="98" rx="22" fill="${body}"/>
    <rect x="-44" y="-40" width="96" height="98" rx="22" fill="${INK.black}" opacity=".45"/>
    <rect x="-48" y="-48" width="92" height="92" rx="20" fill="${body}"/>
    ${scatter(`<g transform="translate(-8 -8)"><circle r="50" fill="${pip}"/></g>`, pips)}
    <rect x="-48" y="-48" width="92" height="92" rx="20" fill="url(#gloss)" opacity=".6"/>`;
  return (
    place(die(PIPS.one), 1, -22, 43, 14) +
    place(die(PIPS.four), -24, 16, 43, -16) +
    place(die(PIPS.five), 22, 19, 45, 9)
  );
}
