import { t } from '@lingui/core/macro';
import { createTableStage } from '#studio/page/live-table/table-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { table } from '#studio/page/views/table.ts';
import { paysOf } from '../layout.ts';
import { EXAMPLES, liveRoulette } from '../rules.ts';
import { kindName } from './kinds.ts';
import { createLayout } from './layout.ts';
import { createRecentNumbers } from './recent-numbers.ts';
import { createWheel, SPIN_MS } from './wheel.ts';
import './roulette.css';

export const createStage: CreateStage = (frame) =>
  createTableStage(frame, {
    rules: liveRoulette,
    name: 'live-roulette',
    playMs: SPIN_MS,
    display: createWheel(),
    results: createRecentNumbers(),
    createLayout: (place) => createLayout(frame, place),
    texts: {
      kind: t`live roulette`,
      playing: t`The ball is rolling…`,
      rules: [
        t`The wheel has the numbers 0 to 36. A bet wins if it covers the number where the ball stops. No outside bet covers 0. Past numbers say nothing about the next one.`,
        t`For a bet on several numbers, choose its kind above the layout, and then tap its numbers until the chip appears. With a mouse, you can also click on the line between numbers. On a keyboard, move with the arrow keys and press Enter.`,
      ],
      picks: t`The round’s one pick of 37 is the number where the ball stops.`,
    },
    payTable: () => [
      table(
        [t`Bet`, t`Numbers covered`, t`Returns`],
        EXAMPLES.map((spot) => [kindName(spot.kind), String(spot.numbers.length), `×${paysOf(spot)}`]),
      ),
    ],
  });
