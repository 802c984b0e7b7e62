import type { RoundResult, StepRequest } from '../shared/protocol.ts';
import type { Session, StudioContext } from './context.ts';
import { storeProgress } from './outcomes.ts';
import { withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { roundResult } from './round-result.ts';
import { findRound, isPlayableIn, moveToSession } from './rounds.ts';
import type { Round } from './schema.ts';
import { closeRound } from './settlement.ts';

/** Stores the action if it is the round's next. Otherwise it returns the round unchanged. */
function takeStep(studio: StudioContext, session: Session, { roundId, step, action }: StepRequest): Promise<Round> {
  return withPlayer(studio.host.db, session.playerId, async (tx) => {
    const round = await findRound(tx, session.playerId, roundId);
    if (!round?.picks || !isPlayableIn(round, session)) throw new Refusal('request.not_found');
    if (step > round.actions.length) throw new Refusal('request.invalid', undefined, 'An earlier step is missing.');
    if (round.status !== 'playing' || step < round.actions.length) return round;
    await moveToSession(tx, round, session.id);
    return (await storeProgress(studio, tx, round, [...round.actions, action])).round;
  });
}

/** A step takes no stake, so no limit, break or reality check can keep a player from finishing a round. */
export async function playStep(studio: StudioContext, session: Session, request: StepRequest): Promise<RoundResult> {
  const round = await closeRound(studio, await takeStep(studio, session, request));
  const result = await roundResult(studio, session, round);
  if (round.actions[request.step] !== request.action) throw new Refusal('studio.step_taken', result);
  return result;
}
