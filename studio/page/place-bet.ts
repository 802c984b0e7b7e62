import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { TooSoon, type RoundRequest } from '../shared/protocol.ts';
import { describeFailure } from './describe-failure.ts';
import type { Flow, PlayState } from './play-state.ts';
import { allowsNewBet, isOutcomeUnknown, problemOf } from './problem.ts';
import { isDrawStage, type Stage } from './stage.ts';
import { stopPlay } from './stop-play.ts';
import type { Studio } from './studio.ts';
import { problemTexts } from './text/problems.ts';
import { wait } from './timing.ts';
import { showProblem, showResult } from './views/result.ts';

/** `crypto.randomUUID` is missing from Chrome 90 and from pages served over plain HTTP. */
const newIdempotencyKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The studio refuses a round that closely follows one in another tab or before a reload. This waits and retries once. */
async function sendRound(studio: Studio, request: RoundRequest) {
  const answer = await studio.playRound(request);
  if (answer.ok || answer.failure.code !== 'studio.too_soon' || !v.is(TooSoon, answer.failure.detail)) return answer;
  await wait(answer.failure.detail.retryAfterMs);
  return studio.playRound(request);
}

const tooFewCoins = ({ mode }: PlayState) =>
  mode === 'free' || mode === 'practice'
    ? { title: t`Not enough free credit`, body: t`Lower your stake, or open free play again.` }
    : problemTexts().tooFewCoins;

/** Plays one bet as far as the studio takes it, or shows why it was not taken. */
export async function placeBet(
  state: PlayState,
  stage: Stage,
  flow: Flow,
  bet: Omit<RoundRequest, 'key'>,
  cost: number,
) {
  async function refresh(): Promise<void> {
    const session = await state.fetchSession();
    state.showSession(session);
    await flow.resume(session);
  }

  async function send(request: RoundRequest): Promise<void> {
    showResult('');
    stage.begin?.();
    const answer = await sendRound(state.studio, request);
    if (answer.ok) {
      // The wait starts at the answer, so it cannot end before the server's wait does.
      state.lock('pace', true);
      void wait(stage.rules.paceMs).then(() => state.lock('pace', false));
      return flow.accept(answer.value);
    }

    const problem = problemOf(answer.failure);
    if (problem === 'realityCheck') state.notifyLobby();
    if (isOutcomeUnknown(problem)) {
      // A table or a slip goes on waiting, or at the close it would say that the bet was not played.
      if (!isDrawStage(stage)) stage.abort?.();
      // The stake may have been taken, so the player can only repeat the request with the same key.
      await stopPlay(answer.failure, t`Try again to finish this round. Its stake is taken only once.`);
      return send(request);
    }
    stage.abort?.();
    if (!allowsNewBet(problem)) await stopPlay(answer.failure);
    await refresh();
    if (state.openRound()) return;
    if (allowsNewBet(problem)) showProblem(describeFailure(answer.failure));
    else showResult(stage.texts.prompt);
  }

  state.lock('round', true);
  // Coins may have arrived since the balance was last read.
  if (cost > state.balance()) await refresh();
  if (cost <= state.balance()) await send({ ...bet, key: newIdempotencyKey() });
  else if (!state.openRound()) showProblem(tooFewCoins(state));
  state.lock('round', false);
}
