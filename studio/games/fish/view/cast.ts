import { t } from '@lingui/core/macro';
import type { Theme } from '#studio/page/theme.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { MULTIPLES } from '../volley.ts';
import { loadPicture, type Picture } from './canvas.ts';
import type { Art } from './painter.ts';
import { drawAngelfish, drawClownfish, drawMinnow, type Colours } from './small-fish.ts';

/** A swimmer bends its tail, a drifter pulses, and anything else floats in a bubble. */
export type Motion = 'swim' | 'pulse' | 'bubble';

export interface Creature {
  name: string;
  multiple: number;
  motion: Motion;
  picture: Promise<Picture | undefined>;
}

const SWIMMERS = new Set([
  'fish',
  'reef-fish',
  'gold-fish',
  'gold-shark',
  'pufferfish',
  'turtle',
  'dolphin',
  'whale',
  'ice-whale',
  'shrimp',
  'otter',
]);
const DRIFTERS = new Set(['jellyfish', 'squid', 'octopus', 'crab', 'lobster']);
const SCENERY = new Set(['coral', 'anchor']);

function motionOf(symbol: string): Motion {
  if (SWIMMERS.has(symbol)) return 'swim';
  return DRIFTERS.has(symbol) ? 'pulse' : 'bubble';
}

/**
 * Gives a creature for each multiple, and pictures for the sea bed. The small fish are drawn in the title's colours.
 * The three that pay most come from its cover: a companion, a treasure, and the main figure.
 */
export function castOf(theme: Theme) {
  const colours: Colours = [itemAt(theme.colours, 0), itemAt(theme.colours, 1), itemAt(theme.colours, 2)];
  const [hero, ...props] = theme.title.symbols.map((id, rank) => ({
    id,
    name: theme.symbol(rank).name,
    motion: motionOf(id),
    picture: loadPicture(theme.symbol(rank).url),
  }));
  if (!hero) throw new Error('The title has no symbols');
  const take = (isWanted: (prop: (typeof props)[number]) => boolean) =>
    props.splice(Math.max(0, props.findIndex(isWanted)), 1)[0] ?? hero;
  const treasure = take(({ id, motion }) => motion === 'bubble' && !SCENERY.has(id));
  const companion = take(({ motion }) => motion !== 'bubble');
  const drawn = (name: string, picture: Picture) => ({
    name,
    motion: 'swim' as const,
    picture: Promise.resolve(picture),
  });
  const looks = [
    drawn(t`Minnow`, drawMinnow(colours)),
    drawn(t`Clownfish`, drawClownfish(colours)),
    drawn(t`Angelfish`, drawAngelfish(colours)),
    companion,
    treasure,
    hero,
  ];
  const creatures: Creature[] = MULTIPLES.map((multiple, kind) => ({ ...itemAt(looks, kind), multiple }));
  return {
    colours,
    creatures,
    scenery: props.filter(({ motion }) => motion === 'bubble').map(({ picture }) => picture),
  };
}

export async function loadArt({ colours, creatures, scenery }: ReturnType<typeof castOf>): Promise<Art> {
  const looks = creatures.map(async ({ multiple, motion, picture }) => ({ multiple, motion, picture: await picture }));
  const pictures = await Promise.all(scenery);
  return { looks: await Promise.all(looks), scenery: pictures.filter((picture) => picture !== undefined), colours };
}
