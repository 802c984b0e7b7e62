import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { RoundResult, type StepRequest } from '../shared/protocol.ts';
import type { Flow, PlayState } from './play-state.ts';
import type { SoloStage } from './stage.ts';
import { stopPlay } from './stop-play.ts';
import { showOutcome } from './views/result.ts';

export function createSoloFlow(state: PlayState, stage: SoloStage): Flow {
  let lastStep = Promise.resolve();
  let waitingSteps = 0;
  /** It grows when the round has moved on without this page, which drops the actions that were chosen before. */
  let resumptions = 0;

  /** The balance of a finished round waits for the stage, so that it does not give away the result. */
  async function show(result: RoundResult, resumed: boolean): Promise<void> {
    const { round } = result;
    if (resumed) resumptions++;
    state.setOpenRound(round);
    if (round.open) state.showMoney(result);
    const outcome = await stage.show(round, { resumed });
    if (round.open) return;
    state.showMoney(result);
    if (outcome) showOutcome([round], outcome, result.balance);
    state.notifyLobby();
  }

  async function sendStep(request: StepRequest): Promise<void> {
    const answer = await state.studio.playStep(request);
    if (answer.ok) return show(answer.value, answer.value.round.actions.length > request.step + 1);
    const { code, detail } = answer.failure;
    if (code === 'studio.step_taken' && v.is(RoundResult, detail)) return show(detail, true);

    const round = state.openRound();
    if (code === 'request.invalid' && round) {
      resumptions++;
      await stage.show(round, { resumed: true });
      return;
    }
    state.lock('stopped', true);
    await stopPlay(answer.failure, t`Your round is saved. Try again to go on with it.`);
    state.lock('stopped', false);
    return sendStep(request);
  }

  return {
    accept: (result) => show(result, false),
    takesBet: () => !state.openRound(),

    async resume({ openRound, ...meters }) {
      if (openRound) await show({ ...meters, round: openRound }, true);
    },

    act(action) {
      const [roundId, seen] = [state.openRound()?.id, resumptions];
      if (roundId === undefined) return Promise.resolve();
      waitingSteps++;
      state.lock('step', true);
      lastStep = lastStep.then(async () => {
        const round = state.openRound();
        if (round?.id === roundId && seen === resumptions)
          await sendStep({ roundId, step: round.actions.length, action });
        if (--waitingSteps === 0) state.lock('step', false);
      });
      return lastStep;
    },
  };
}
