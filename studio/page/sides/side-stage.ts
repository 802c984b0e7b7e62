import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { SideRules } from '../../shared/pick-a-side.ts';
import { replayRound } from '../../shared/solo-round.ts';
import { labelAsImage } from '../dom.ts';
import type { Frame, GameTexts, SoloStage } from '../stage.ts';
import { createBetChoices } from '../views/bet-choices.ts';
import { fitToBox } from '../views/fit.ts';
import { table } from '../views/table.ts';

/** The view of a game in which the player bets on a side. */
export interface Scene<Outcome> {
  node: HTMLElement;
  /** The space that the scene needs, in em. */
  size: [width: number, height: number];
  reset(): void;
  /** Animates a round. It returns, for a screen reader, the details that the round's summary leaves out. */
  show(outcome: Outcome): Promise<string>;
}

export function createSideStage<Outcome>(
  frame: Frame,
  rules: SideRules<Outcome>,
  scene: Scene<Outcome>,
  texts: Omit<GameTexts, 'betName'>,
): SoloStage {
  const { title } = frame.theme;
  const offers = rules.sides.map((side) => ({ bet: side.bet, name: side.name(i18n, title), note: `×${side.pays}` }));
  const betName = (bet: string) => offers.find((offer) => offer.bet === bet)?.name ?? bet;
  const choices = createBetChoices(offers, frame.update);

  function reset(): void {
    scene.reset();
    choices.markWinner(undefined);
    labelAsImage(scene.node, texts.prompt);
  }
  reset();

  return {
    rules,
    texts: { ...texts, betName },
    payTable: () => [
      table(
        [t`Prizes`, t`Pays`],
        offers.map(({ name, note }) => [name, note]),
      ),
    ],
    scene: fitToBox(scene.node, scene.size),
    choices: choices.node,
    button: () => ({ label: t`Bet on ${{ side: betName(choices.chosen()) }}`, icon: 'play' }),
    currentBet: () => ({ bet: choices.chosen() }),
    abort: reset,

    begin() {
      reset();
      frame.say(t`Playing…`);
    },

    async show(round) {
      const played = replayRound(rules, round);
      const result = rules.settle(played);
      const details = await scene.show(played.outcome);
      const summary = result.describe(i18n, title);
      labelAsImage(scene.node, [details, summary].filter(Boolean).join('. '));
      choices.markWinner(played.winner);
      const { multiplier } = result;
      const pay = multiplier > 1 ? t`${{ side: betName(round.bet) }} pays ×${multiplier}` : t`No win`;
      return { caption: `${summary} · ${multiplier === 1 ? t`Stake returned` : pay}`, description: details };
    },
  };
}
