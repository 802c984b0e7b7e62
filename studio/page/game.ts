import { ROUND_INTERVAL_MS, type SpinRequest } from '../shared/protocol.ts';
import { api, newIdempotencyKey } from './api.ts';
import { byId, onPress, setAvailable } from './dom.ts';
import { launch } from './launch.ts';
import { exitToLobby, tellLobby } from './lobby.ts';
import { isUndecided, problemOf, type Problem } from './problem.ts';
import { sendSpin } from './send-spin.ts';
import { createStage } from './stage.ts';
import { text } from './text/text.ts';
import { wait } from './timing.ts';
import { runSessionClock, showMeters } from './views/meters.ts';
import { hideNotice, showNotice } from './views/notice.ts';
import { announce, showResult } from './views/result.ts';
import { connectRulesDialog } from './views/rules-dialog.ts';
import { createStakeStepper } from './views/stake-stepper.ts';

export async function startGame(): Promise<void> {
  const spinButton = byId('spin');
  const stepper = createStakeStepper();
  let stage = createStage(launch.gameId);
  let balance = 0;

  function setPlayable(playable: boolean): void {
    setAvailable(spinButton, playable);
    stepper.setLocked(!playable);
  }

  function stopPlay(problem: Problem, retry: () => Promise<void>, body = text.problems[problem].body): void {
    const wayOn =
      problem === 'expired' || problem === 'refused'
        ? { actionLabel: text.backToLobby, action: exitToLobby }
        : { actionLabel: text.tryAgain, action: retry };
    showResult('');
    showNotice({ title: text.problems[problem].title, body, ...wayOn });
  }

  function playOnAfter(problem: Problem): void {
    const { title, body } = text.problems[problem];
    showResult(body, title, 'problem');
    announce(title, body);
    setPlayable(true);
  }

  /** Fetches the balance and the totals. If that fails, play stops and the answer is false. */
  async function refresh(): Promise<boolean> {
    const answer = await api.openSession();
    if (!answer.ok) {
      stopPlay(problemOf(answer.failure), open);
      return false;
    }
    const session = answer.value;
    if (session.gameId !== stage.gameId) stage = createStage(session.gameId);
    balance = session.balance;
    showMeters(balance, session.totals);
    runSessionClock(session.elapsedMs);
    return true;
  }

  async function open(): Promise<void> {
    hideNotice();
    showResult(text.loading);
    if (!(await refresh())) return;
    showResult(text.invitation);
    setPlayable(true);
  }

  async function recover(problem: Problem, request: SpinRequest): Promise<void> {
    stage.abortRound();
    if (isUndecided(problem)) {
      // The stake may have been taken, so the only way on is the same request, under the same key.
      stopPlay(problem, () => playRound(request), text.spinKept);
    } else if (problem === 'tooFewCoins' || problem === 'cancelled' || problem === 'roundOpen') {
      if (await refresh()) playOnAfter(problem);
    } else {
      stopPlay(problem, open);
    }
  }

  async function playRound(request: SpinRequest): Promise<void> {
    hideNotice();
    stage.beginRound();
    const answer = await sendSpin(request);
    if (!answer.ok) return recover(problemOf(answer.failure), request);

    // Counted from the answer, which is later than the start that the server counts from.
    const interval = wait(ROUND_INTERVAL_MS);
    balance = answer.value.balance;
    await stage.revealRound(answer.value.round, balance);
    showMeters(balance, answer.value.totals);
    tellLobby('lantern:round-settled');
    stepper.setLocked(false);
    await interval;
    setPlayable(true);
  }

  async function spin(): Promise<void> {
    const stake = stepper.stake();
    setPlayable(false);
    // Coins may have arrived since the balance was last read.
    if (stake > balance && !(await refresh())) return;
    if (stake > balance) playOnAfter('tooFewCoins');
    else await playRound({ key: newIdempotencyKey(), stake });
  }

  connectRulesDialog(() => stage.theme);
  onPress(spinButton, spin);
  // A held key repeats, which would be autoplay.
  spinButton.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
  setPlayable(false);
  await open();
}
