import type { PlayedRound } from '../shared/protocol.ts';
import { linePay, middleLine, type LinePay } from '../shared/reels.ts';
import { formatCoins, formatSignedCoins } from './format.ts';
import { text } from './text/text.ts';
import { symbolNamesOf, themeFor, type Theme } from './theme.ts';
import { lightPayChip, showPayChips } from './views/pay-chips.ts';
import { createReels } from './views/reels.ts';
import { announce, showResult } from './views/result.ts';
import { showScenery } from './views/scenery.ts';

function describePay(theme: Theme, pay: LinePay | undefined): string {
  if (!pay) return text.noWin;
  const { name } = theme.symbol(pay.rank);
  if (pay.multiplier === 1) return text.stakeReturned(name);
  return (pay.count === 3 ? text.threePays : text.pairPays)(name, pay.multiplier);
}

/** Dresses the page as one game, and acts out its rounds on the reels. */
export function createStage(gameId: string) {
  const theme = themeFor(gameId);
  const reels = createReels(theme);
  showScenery(theme);
  showPayChips(theme);

  return {
    gameId,
    theme,

    beginRound(): void {
      lightPayChip(undefined);
      showResult(text.spinning);
      announce(text.spinning);
      reels.start();
    },

    abortRound(): void {
      reels.abort();
    },

    async revealRound({ outcome, stake, payout }: PlayedRound, balance: number): Promise<void> {
      await reels.stopAt(outcome.stops);
      const line = middleLine(outcome.stops);
      const pay = linePay(line);
      const caption = describePay(theme, pay);
      const spoken = [symbolNamesOf(theme, line), caption];

      // A return at or below the stake is no win, and is never dressed as one.
      if (pay && payout > stake) {
        showResult(caption, formatSignedCoins(payout), 'win');
        reels.celebrate(pay.rank);
        if (pay.count === 3) lightPayChip(pay.rank);
        spoken.push(text.paid(formatCoins(payout)));
      } else {
        showResult(caption);
      }
      announce(...spoken, text.balanceIs(formatCoins(balance)));
    },
  };
}
