import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { createTableStage } from '#studio/page/live-table/table-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { table } from '#studio/page/views/table.ts';
import { liveBaccarat } from '../rules.ts';
import { createBeadRoad } from './bead-road.ts';
import { createHands, DEAL_MS } from './hands.ts';
import { createLayout, SPOT_PAYS } from './layout.ts';
import './baccarat.css';

export const createStage: CreateStage = (frame) =>
  createTableStage(frame, {
    rules: liveBaccarat,
    name: 'live-baccarat',
    playMs: DEAL_MS,
    display: createHands(),
    results: createBeadRoad(),
    createLayout,
    texts: {
      kind: t`live baccarat`,
      playing: t`Dealing…`,
      rules: [
        t`Back the hand that comes closer to 9, or a tie. An ace counts 1, tens and picture cards count 0, and only the last digit of a total counts. A tie returns the chips on Player and Banker. A pair wins if that hand’s first two cards have the same rank.`,
        t`Nobody draws if either hand has 8 or 9. Otherwise Player draws on 0 to 5. If Player stood, Banker draws on 0 to 5. If Player drew, Banker draws on 0 to 2, on 3 unless that card was an 8, on 4 against 2 to 7, on 5 against 4 to 7, and on 6 against 6 or 7.`,
        t`The bead road lists past winners down each column, with a dot for a pair. Every deal is from a full shoe of eight decks, so the road says nothing about the next one.`,
      ],
      picks: t`The round’s first picks are of 416, 415 and so on. Each is a place among the cards that are left in the shoe, which runs from ace to king of spades, hearts, diamonds and clubs, eight times. The cards go to Player, Banker, Player and Banker, and then to whoever draws.`,
    },
    payTable: () => [
      table(
        [t`Bet`, t`Returns`],
        SPOT_PAYS.map(([id, pays]) => [liveBaccarat.spotOf(id).name(i18n), `×${pays}`]),
      ),
    ],
  });
