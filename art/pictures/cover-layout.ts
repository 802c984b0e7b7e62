import type { Game } from '../catalogue/game.ts';
import { type SymbolId, SYMBOLS } from '../catalogue/symbols.ts';
import type { Spot } from '../paint/svg.ts';

/** Two blurred props in the background, and two sharp ones in the foreground. */
type PropLayout = Record<'farLeft' | 'farRight' | 'left' | 'right', Spot>;

const PROP_LAYOUTS = [
  { farLeft: [24, 84, 44, -22], farRight: [218, 110, 36, 20], left: [28, 192, 70, -16], right: [212, 196, 50, 18] },
  { farLeft: [40, 34, 38, 24], farRight: [222, 84, 30, -18], left: [24, 172, 52, -28], right: [206, 186, 80, 14] },
  { farLeft: [14, 118, 34, 12], farRight: [196, 36, 44, 28], left: [36, 190, 82, -10], right: [220, 160, 50, 32] },
] as const satisfies PropLayout[];

/** The foreground props are larger on table, bingo and lottery covers, because they show what kind of game it is. */
const EQUIPMENT_LAYOUT: PropLayout = {
  farLeft: [24, 70, 34, -20],
  farRight: [214, 44, 36, 20],
  left: [36, 174, 68, -14],
  right: [206, 176, 62, 14],
};

export function propLayout({ name, plays }: Game): PropLayout {
  if (!['reels', 'five-reels', 'cascade', 'fish', 'fixtures', 'match'].includes(plays)) return EQUIPMENT_LAYOUT;
  return PROP_LAYOUTS[name.en.length % PROP_LAYOUTS.length] ?? PROP_LAYOUTS[0];
}

/** Adjustments for heroes whose shape needs a different size or a tilt. */
const POSES: Partial<Record<SymbolId, Spot>> = {
  phoenix: [120, 122, 200],
  naga: [122, 124, 196],
  peacock: [120, 124, 196],
  mango: [116, 118, 184, 8],
  chilli: [120, 120, 190, 10],
  lollipop: [126, 134, 196, 18],
  'tuk-tuk': [120, 116, 184, 8],
  lantern: [120, 116, 172, 6],
  jellyfish: [120, 122, 184, -12],
  'gold-shark': [120, 120, 190, -8],
  crab: [120, 122, 180, -8],
  squid: [120, 122, 196, 10],
  wheel: [120, 126, 212, -14],
  'blue-wheel': [120, 126, 212, 14],
  die: [120, 124, 156, 14],
  football: [120, 120, 170, 14],
  basketball: [120, 116, 164, 10],
  volleyball: [120, 116, 164, -10],
  bowling: [120, 104, 184],
  'racing-car': [120, 62, 216, -10],
  scooter: [120, 88, 196, -6],
  speedboat: [120, 96, 190, 6],
  turtle: [118, 78, 204, 8],
  leopard: [118, 96, 200],
  bolt: [120, 120, 224, 6],
  moon: [110, 112, 200],
  rainbow: [120, 106, 172, 45],
  'water-pistol': [120, 112, 196, 18],
  'wind-chime': [120, 118, 216, -8],
  'boxing-glove': [120, 120, 184, 22],
};

export function heroSpot({ hero, scene }: Game): Spot {
  if (scene === 'medal') return [120, 124, 156];
  if (/^ball-\d$/.test(hero)) return [120, 116, 162, -12];
  return POSES[hero] ?? ('markup' in SYMBOLS[hero].figure ? [120, 118, 178, -6] : [120, 120, 180]);
}
