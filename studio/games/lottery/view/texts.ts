import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { GameTexts } from '#studio/page/stage.ts';
import { DIGITS, readNumberBet, type Prize, type PrizeMode } from '../prizes.ts';
import { QUICK_PAYS, quickBetOf } from '../rules.ts';

/** The name of a ticket with this many digits. */
export const ticketKind = (count: number) => (count === DIGITS ? t`All 3` : t`Last ${count}`);

export const modeName = (mode: PrizeMode) =>
  ({ Elott: t`Straight prizes`, Lott: t`Neighbour prizes`, SEA: t`Any-order prizes`, ZY: t`Ladder prizes` })[mode];

export const matchName = (match: Prize['match']) =>
  ({
    exact: t`Exact`,
    neighbour: t`One above or below`,
    otherOrder: t`Another order`,
    lastTwo: t`Last two digits`,
    lastOne: t`Last digit`,
  })[match];

/** What a ticket shows: its digits, or the name of its quick bet. */
export function ticketFace(bet: string): string {
  const quick = quickBetOf(bet);
  return quick ? i18n._(quick.name) : (readNumberBet(bet)?.digits ?? bet);
}

const aboutMode = (mode: PrizeMode) =>
  ({
    Elott: t`Prize mode Elott has straight prizes: only the exact number pays.`,
    Lott: t`Prize mode Lott has neighbour prizes: the numbers one above and one below yours pay too, and the exact number pays less. After the highest number comes the lowest.`,
    SEA: t`Prize mode SEA has any-order prizes: your digits pay in another order too, and the exact number pays less. With a repeated digit there are fewer orders, so each pays more. If there is no other order, the exact number pays in full.`,
    ZY: t`Prize mode ZY has ladder prizes: a longer ticket also pays when only its last digit or two match, and the exact number pays less.`,
  })[mode];

export function lotteryTexts(mode: PrizeMode, hasQuickBets: boolean): GameTexts {
  const aboutType = hasQuickBets
    ? t`This is entertainment play, which adds quick bets: that the last digit is low, high, odd or even. Each pays ×${{ pays: QUICK_PAYS }}.`
    : t`This is traditional play, in which every ticket names a number.`;
  return {
    kind: t`lottery`,
    prompt: hasQuickBets ? t`Bet on the last digit, or pick a number` : t`Pick the digits that the draw will end in`,
    rules: [
      t`Three digits are drawn. Name the last one, the last two or all three, in order. This is no official lottery.`,
      aboutType,
      aboutMode(mode),
    ],
    picks: t`A draw takes three picks of 10, its digits from left to right.`,
    rounds: t`Tickets`,
    betName(bet) {
      const digits = readNumberBet(bet)?.digits;
      return digits ? `${ticketKind(digits.length)} (${digits})` : ticketFace(bet);
    },
  };
}
