import { liveTable } from '#studio/shared/live-table.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { oddsOf } from '#studio/shared/rules.ts';
import { pocketColour, POCKETS } from '../red-or-black/rules.ts';
import { paysOf, SPOTS } from './layout.ts';

const COLOURS = { red: /* i18n */ 'Red', black: /* i18n */ 'Black', zero: /* i18n */ 'Green' };

/** One bet of each kind stands for the others. */
export const EXAMPLES = SPOTS.filter(({ id }) =>
  ['n17', 's17-20', 't16-18', 'c17-21', 'l16-21', 'dozen1', 'column1', 'red'].includes(id),
);

export const liveRoulette = liveTable({
  everyMs: 50_000,
  pastDraws: 20,
  spots: SPOTS,
  draw: (pick) => [pick(POCKETS.length)],
  describe: (i18n, drawn) => `${i18n._(COLOURS[pocketColour(itemAt(drawn, 0))])} ${itemAt(drawn, 0)}`,
  odds: () =>
    EXAMPLES.map((spot) =>
      oddsOf(`${spot.id}:1`, [{ chance: spot.numbers.length / POCKETS.length, multiplier: paysOf(spot) }]),
    ),
});

export const rules = { 'live-roulette': liveRoulette };
