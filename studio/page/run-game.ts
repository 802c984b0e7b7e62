import { t } from '@lingui/core/macro';
import { STAKES, type SessionView } from '../shared/protocol.ts';
import { byId } from './dom.ts';
import { createDrawFlow } from './draws/draw-flow.ts';
import { placeBet } from './place-bet.ts';
import { createPlayState } from './play-state.ts';
import { createSoloFlow } from './solo-flow.ts';
import { isDrawStage, type CreateStage, type LaunchOptions, type Stage } from './stage.ts';
import type { Studio } from './studio.ts';
import type { Theme } from './theme.ts';
import { createMainButton } from './views/main-button.ts';
import { announce, showInProgress, showResult } from './views/result.ts';
import { showRibbon } from './views/ribbon.ts';
import { connectRulesDialog } from './views/rules-dialog.ts';
import { createStakeStepper } from './views/stake-stepper.ts';

interface Game {
  studio: Studio;
  session: SessionView;
  theme: Theme;
  options: LaunchOptions;
  createStage: CreateStage;
}

function mount({ rules, texts, scene, choices, layout = 'panel', hidesStake = false }: Stage): void {
  Object.assign(document.body.dataset, { kind: rules.kind, layout });
  byId('rounds-label').textContent = texts.rounds ?? t`Rounds`;
  byId('stake-label').textContent = texts.stake ?? t`Stake`;
  byId('stepper').hidden = hidesStake;
  byId('small-print').textContent = t`Sandbox ${{ kind: texts.kind }} game. Play money, no cash value.`;
  byId('scene').replaceChildren(scene);
  byId('choices').replaceChildren(...(choices ? [choices] : []));
  byId('choices').hidden = !choices;
}

/** Connects one game's stage to the controls and to the studio. */
export async function runGame({ studio, session, theme, options, createStage }: Game): Promise<void> {
  // A stage may call the frame while it is being made.
  let isMounted = false;
  let lastTold = '';
  const { lowestStake = 0 } = theme.title;
  const state = createPlayState(studio, session, update);
  const stepper = createStakeStepper(update);
  const mainButton = createMainButton(play);
  const canBet = () => isMounted && !state.isLocked() && flow.takesBet();

  const stage = createStage({
    theme,
    brand: session.brand,
    options,
    offersFeatureBuy: session.offersFeatureBuy ?? false,
    assetUrl: (path) => studio.assetUrl(path),
    stake: stepper.stake,
    balance: state.balance,
    canBet,
    play,
    act: (action) => flow.act(action),
    openRound: state.openRound,
    update,
    say: showInProgress,
    announce,
    openRules: (section) => void openRules(section),
  });
  const flow = isDrawStage(stage) ? createDrawFlow(state, stage, session.title, update) : createSoloFlow(state, stage);
  const openRules = connectRulesDialog(studio, session, stage);

  function currentOrder() {
    const { stake = stepper.stake(), ...bet } = stage.currentBet();
    return { order: { ...bet, stake, rulesId: theme.rulesId }, cost: stake * (stage.rules.priceOf(bet.bet) ?? 0) };
  }

  function update(): void {
    if (!isMounted) return;
    // The round may have begun before a reload, or in another tab.
    const round = state.openRound();
    if (round) stepper.choose(Math.max(lowestStake, round.stake / (stage.rules.priceOf(round.bet) ?? 1)));
    const { cost } = currentOrder();
    const button = stage.button(cost);
    const canPress = button.queues ? !state.isStopped() : !state.isBusy();
    const isFree = button.press ? canPress : canBet() && cost > 0;
    mainButton.show(button, !button.disabled && isFree);
    stepper.setLocked(state.isBusy() || state.openRound() !== undefined);
    byId('choices', HTMLFieldSetElement).disabled = state.isBusy();

    const told = [stepper.stake(), state.balance(), canBet(), round?.id].join();
    if (told === lastTold) return;
    lastTold = told;
    stage.changed?.();
  }

  async function play(): Promise<void> {
    const { order, cost } = currentOrder();
    if (canBet() && cost > 0) await placeBet(state, stage, flow, order, cost);
  }

  mount(stage);
  const stakes = (stage.rules.stakes ?? STAKES).filter((stake) => stake >= lowestStake);
  if (!stage.hidesStake) stepper.offer(stakes);
  isMounted = true;
  showRibbon(studio, session, stage.rules);
  showResult(stage.texts.prompt);
  state.showSession(session);
  await flow.resume(session);
  state.lock('round', false);
}
