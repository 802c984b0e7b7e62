// Backdrops for a 240 x 320 cover, drawn over its sky.
import { PALM } from './festival-props.ts';
import type { Colours } from './palettes.ts';
import type { Random } from './random.ts';
import { place, repeat, ring } from './svg.ts';

type DrawScene = (colours: Colours, random: Random) => string;

export function sunburst(colour: string, count: number): string {
  const ray = `M0 0L${-300 / count} -260H${300 / count}Z`;
  const rays = repeat(count, (i) => `<path d="${ray}" transform="rotate(${(i * 360) / count})"/>`);
  return `<g fill="${colour}" opacity=".17">${rays}</g>`;
}

const rays: DrawScene = ([light]) => place(sunburst(light, 12), 120, 122, 100);

const medal: DrawScene = ([light, mid, dark]) => {
  const petals = repeat(16, (i) => `<path d="M-17-84Q-15-102 0-114Q15-102 17-84Z" transform="rotate(${i * 22.5})"/>`);
  const disc = `<g fill="#ffc94d" opacity=".85">${petals}</g>
    <circle r="88" fill="${dark}"/><circle r="88" fill="${mid}" opacity=".55"/>${ring(88, 'url(#gold)', 5)}`;
  return place(sunburst(light, 16), 120, 122, 100) + place(disc, 120, 124, 96);
};

const moonrise: DrawScene = ([light, , dark]) => `
  <circle cx="120" cy="108" r="88" fill="${light}" opacity=".55"/>
  <g fill="${dark}" opacity=".6">
    ${place(PALM, 14, 214, 150)}${place(PALM, 226, 214, 120)}<path d="M0 196Q120 250 240 190V320H0Z"/>
  </g>`;

const peaks: DrawScene = ([light, mid, dark], random) => {
  const ridge = (y: number, rise: number) =>
    `M-20 320${repeat(9, (i) => `L${i * 36 - 20} ${y - (i % 2) * rise * (0.4 + random())}`)}V320Z`;
  return `<circle cx="160" cy="76" r="62" fill="${light}" opacity=".7"/>
    <path d="${ridge(170, 56)}" fill="${mid}" opacity=".9"/><path d="${ridge(212, 44)}" fill="${dark}" opacity=".6"/>`;
};

const reef: DrawScene = ([light, , dark], random) => {
  const beams = repeat(5, (i) => `<path d="M${50 + i * 34} 0h14L${i * 74} 280h-46Z"/>`);
  const bubble = ring(50, `${light}88`, 12);
  const bubbles = repeat(9, () => place(bubble, random() * 240, random() * 190, 6 + random() * 11));
  const weed = repeat(8, (i) => {
    const x = i < 4 ? i * 13 : 148 + i * 13;
    return `<path d="M${x} 270q-18-40-2-66t-2-${30 + random() * 50}q24 38 10 76t8 60" opacity=".5"/>`;
  });
  return `<g fill="${light}" opacity=".15">${beams}</g>${bubbles}<g fill="${dark}">${weed}</g>`;
};

const orbit: DrawScene = ([light], random) =>
  repeat(4, (i) => `<circle cx="120" cy="122" r="${62 + i * 30}" fill="${light}" opacity=".11"/>`) +
  repeat(14, () => `<circle cx="${random() * 240}" cy="${random() * 220}" r="${0.6 + random()}" fill="#fff"/>`);

const salon: DrawScene = ([light, mid, dark]) => {
  const arches = repeat(3, (i) => {
    const radius = 64 + i * 24;
    const arch = `M${120 - radius} 230V100a${radius} ${radius} 0 0 1 ${radius * 2} 0V230`;
    return `<path d="${arch}" stroke-opacity="${0.7 - i * 0.2}"/>`;
  });
  return `<g fill="${light}" fill-opacity=".08" stroke="#ffd964" stroke-width="2">${arches}</g>
    <ellipse cx="120" cy="262" rx="200" ry="92" fill="${mid}" stroke="${dark}" stroke-width="12"/>`;
};

const arena: DrawScene = ([light, , dark]) =>
  repeat(6, (i) => {
    const width = 14 + (i % 3) * 12;
    return `<path d="M${i * 62 - 20} 0h${width}l-130 320h-${width}Z" fill="${i % 2 ? dark : light}" opacity=".22"/>`;
  });

export const SCENES = { rays, medal, moonrise, peaks, reef, orbit, salon, arena };

export type Scene = keyof typeof SCENES;
