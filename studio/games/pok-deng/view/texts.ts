import { t } from '@lingui/core/macro';
import { formatPercent } from '#studio/page/format.ts';
import type { GameTexts } from '#studio/page/stage.ts';
import { table } from '#studio/page/views/table.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { ABANDON_AFTER_MS } from '#studio/shared/rules.ts';
import { COMMISSION_PERCENT, DEALER_DRAWS_UP_TO, pokDeng, STAKES_PUT_UP } from '../rules.ts';

export function pokDengTexts(): GameTexts {
  const [minutes, most, commission] = [ABANDON_AFTER_MS / 60_000, DEALER_DRAWS_UP_TO, COMMISSION_PERCENT];
  const cardOrder = t`Cards run from ace to king, in spades, hearts, diamonds and clubs.`;
  const edge = formatPercent((1 - itemAt(pokDeng.odds(), 0).returnToPlayer) * STAKES_PUT_UP);
  return {
    kind: t`Pok Deng`,
    prompt: t`Beat the dealer. A round puts up five stakes, and gives back what you do not lose.`,
    rules: [
      t`You and the dealer each get two cards from a fresh deck of 52. Aces count 1, tens and pictures 0, and only a total’s last digit counts. An 8 or 9 on two cards is a Pok, which ends the round at once.`,
      t`Otherwise you stand or take a third card. The dealer is virtual, and takes a third card on ${most} points or fewer.`,
      t`The better hand wins as many stakes as it has deng, and equal hands win nothing. The house keeps ${commission}% of what you win. You can lose five stakes, so a round puts up five and gives back those that you do not lose.`,
      t`The table lists the hands from the best. Between two tongs or two runs the higher card wins, and there an ace is high.`,
    ],
    abandoned: t`If you leave a hand for ${minutes} minutes, it is played as the dealer would play it, and paid.`,
    picks: t`Each card is a pick among those left of the 52: two each for you and the dealer in turn, then your third card, then the dealer’s. ${cardOrder}`,
    returnNote: t`The RTP is exact for the best choice with every hand, and counts all five stakes. On average a round costs ${edge} of one stake.`,
    betName: () => t`One hand`,
  };
}

export const dengTable = () =>
  table(
    [t`Hand`, t`Deng`],
    [
      [t`Pok 9, then Pok 8`, t`1, or 2 as a pair or in one suit`],
      [t`Tong: three of a kind`, '5'],
      [t`Run in one suit`, '5'],
      [t`Run of three cards`, '3'],
      [t`Three pictures`, '3'],
      [t`Points, from 9 down to 0`, t`1, or 2 for two cards as a pair or in one suit, or 3 for three in one suit`],
    ],
  );
