import { t } from '@lingui/core/macro';
import { formatShortCoins } from '#contract/core/coins.ts';
import { box, definitions, element } from '#studio/page/dom.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { symbolNamesOf, type Theme } from '#studio/page/theme.ts';
import { createBetChoices } from '#studio/page/views/bet-choices.ts';
import { createPayChips } from '#studio/page/views/pay-chips.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import { table } from '#studio/page/views/table.ts';
import type { PlayedRound } from '#studio/shared/protocol.ts';
import { variantOf } from '#studio/shared/rules.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import { rules as variants, spinMultiplier } from '../rules.ts';
import { FEATURE, linePay, middleLine, PAY_TABLE, STRIPS, type Rank } from '../strips.ts';
import { createReels } from './reels.ts';
import { reelTexts } from './texts.ts';
import './reels.css';

function describePay(theme: Theme, bet: string, line: Rank[]): string {
  const pay = linePay(line);
  if (!pay) return t`No win`;
  const symbol = theme.symbol(pay.rank).name;
  const multiplier = spinMultiplier(bet, line);
  if (multiplier === 1) return t`${symbol}: a pair returns your stake`;
  return pay.count === 3 ? t`${symbol}: three of a kind pays ×${multiplier}` : t`${symbol}: a pair pays ×${multiplier}`;
}

function payTable(theme: Theme): HTMLElement {
  const named = (rank: number) => [symbolImage(theme, rank, { decorative: true }), theme.symbol(rank).name];
  return table(
    [t`Symbol`, t`Three of a kind`, t`Pair`],
    PAY_TABLE.map(({ three, two }, rank) => [named(rank), `×${three}`, `×${two}`]),
  );
}

function stripList(theme: Theme): HTMLElement {
  const stops = (strip: readonly number[]) =>
    strip.map((rank, stop) => `${stop}\u00a0${theme.symbol(rank).name}`).join(', ');
  const list = definitions(STRIPS.map((strip, reel) => [t`Reel ${{ number: reel + 1 }}`, stops(strip)]));
  return element('details', {}, element('summary', {}, t`Reel strips`), element('dl', { className: 'seeds' }, ...list));
}

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const rules = variantOf(variants, theme.rulesId);
  const reels = createReels(theme);
  const chips = createPayChips(
    PAY_TABLE.map(({ three }, rank) => [symbolImage(theme, rank), `×${three}`]),
    t`Three of a kind`,
  );
  const offers = [
    { bet: 'spin', name: t`Normal spin`, note: t`Costs your stake` },
    { bet: 'feature', name: t`Wild reel`, note: t`Costs ${{ price: FEATURE.price }} stakes` },
  ];
  const choices =
    frame.offersFeatureBuy && rules.priceOf('feature') ? createBetChoices(offers, frame.update) : undefined;
  const bet = () => choices?.chosen() ?? 'spin';

  return {
    rules,
    texts: reelTexts(theme.rulesId),
    payTable: () => [payTable(theme)],
    aboutPicks: () => [stripList(theme)],
    offers: (offered) => offered === 'spin' || choices !== undefined,
    scene: reels.node,
    choices: box('choice-rows', chips.node, ...(choices ? [choices.node] : [])),
    button: (cost) => ({
      label: bet() === 'feature' ? t`Buy the wild reel for ${{ coins: formatShortCoins(cost) }}` : t`Spin`,
      icon: 'spin',
    }),
    currentBet: () => ({ bet: bet() }),
    abort: () => reels.abort(),

    begin() {
      chips.highlight(undefined);
      frame.say(t`Spinning…`);
      reels.start(bet() === 'feature');
    },

    async show(round: PlayedRound) {
      const { stops } = replayRound(rules, round);
      await reels.stopAt(stops);
      const line = middleLine(stops);
      const pay = linePay(line);
      // The choice is reset, so that a second tap does not buy the feature again by accident.
      choices?.choose('spin');
      return {
        caption: describePay(theme, round.bet, line),
        description: symbolNamesOf(theme, line),
        celebrate() {
          if (pay) reels.celebrate(pay.rank);
          if (pay?.count === 3) chips.highlight(pay.rank);
        },
      };
    },
  };
};
