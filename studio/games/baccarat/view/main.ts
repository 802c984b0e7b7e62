import { t } from '@lingui/core/macro';
import { createSideStage } from '#studio/page/sides/side-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { baccarat } from '../rules.ts';
import { createBaccaratScene } from './scene.ts';
import './baccarat.css';

export const createStage: CreateStage = (frame) => {
  const cardOrder = t`Cards run from ace to king, in spades, hearts, diamonds and clubs.`;
  return createSideStage(frame, baccarat, createBaccaratScene(), {
    kind: t`baccarat`,
    prompt: t`Which hand will be nearer to nine?`,
    rules: [
      t`Each hand gets two cards from a fresh shoe of eight decks. Aces count 1, tens and pictures 0, and only a total’s last digit counts. The higher hand wins, and an 8 or 9 on two cards ends the deal.`,
      t`The player draws on 0 to 5. If the player stands, so does the banker on 6 or 7. Otherwise the banker draws on 0 to 2, on 3 unless the player’s third card counts 8, on 4 against 2 to 7, on 5 against 4 to 7, and on 6 against 6 or 7.`,
      t`A banker win pays even money less 5% commission. A tie returns bets on either hand. There is no live dealer.`,
    ],
    picks: t`Each card is a pick among those left of the shoe’s 416, dealt to player and banker in turn. ${cardOrder}`,
  });
};
