import { t } from '@lingui/core/macro';
import type { GameTexts } from '#studio/page/stage.ts';
import { ABANDON_AFTER_MS } from '#studio/shared/rules.ts';

export function pokerTexts(): GameTexts {
  const minutes = ABANDON_AFTER_MS / 60_000;
  const cardOrder = t`Cards run from ace to king, in spades, hearts, diamonds and clubs.`;
  return {
    kind: t`poker`,
    prompt: t`Make a pair of jacks, or better.`,
    rules: [
      t`You get five cards from a fresh deck of 52. Hold any of them, and draw once to replace the others. The final hand pays by the table. An ace counts high or low in a straight.`,
      t`Tap a card to hold it, or press the keys 1 to 5.`,
    ],
    abandoned: t`If you leave a hand for ${minutes} minutes, the cards that already pay are held, the others are replaced, and the hand is paid.`,
    picks: t`Each card is a pick among those left of the 52: five for the deal, then one for each card that you replace, from the left. ${cardOrder}`,
    returnNote: t`The RTP is exact for the best hold of every deal. Other holds return less.`,
    betName: () => t`One hand`,
  };
}
