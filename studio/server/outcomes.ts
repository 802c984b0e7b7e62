import { addMilliseconds } from 'date-fns/addMilliseconds';
import { jackpotRange, winsJackpot } from '../shared/jackpot.ts';
import { recordPicks, type Picks } from '../shared/picks.ts';
import { rulesOf } from '../shared/rule-book.ts';
import { ABANDON_AFTER_MS, payoutOf } from '../shared/rules.ts';
import { finishingActions, playSolo } from '../shared/solo-round.ts';
import type { Database, StudioContext } from './context.ts';
import { fairFloats } from './fairness.ts';
import { playJackpot, seedAmountOf } from './jackpot.ts';
import { resultOf } from './played-round.ts';
import { updatePlayer, withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { advanceRound, findRound } from './rounds.ts';
import type { Round } from './schema.ts';

/** The pool changes in the same transaction, so each round adds to it, or wins it, exactly once. */
export async function storePayout(
  studio: StudioContext,
  tx: Database,
  seen: Round,
  outcome: { picks: Picks; actions?: string[] },
) {
  const payout = payoutOf(rulesOf(seen), seen, resultOf(studio, { ...seen, ...outcome }));
  const stored = await advanceRound(tx, seen, { status: 'paying', ...outcome, payout });
  if (!stored.advanced) return stored;
  const share = seen.jackpotShare;
  const jackpotWin = await playJackpot(studio.host, tx, share, winsJackpot(share, outcome.picks));
  return jackpotWin > 0 ? advanceRound(tx, stored.round, { jackpotWin, payout: payout + jackpotWin }) : stored;
}

/** Plays a round from its seeds as far as these actions, and stores where that leaves it. It needs the player's lock. */
export function storeProgress(studio: StudioContext, tx: Database, seen: Round, actions: string[]) {
  const rules = rulesOf(seen);
  const { pick, picks } = recordPicks(fairFloats(seen));
  const pickForJackpot = () => seen.jackpotShare > 0 && pick(jackpotRange(seedAmountOf(studio.host)));
  if (rules.kind === 'draw') {
    rules.issue?.(pick);
    pickForJackpot();
    return advanceRound(tx, seen, { status: 'waiting', picks });
  }

  const played = playSolo(rules, seen.bet, actions, pick);
  if (!played) throw new Refusal('request.invalid', undefined, 'The round does not allow that action.');
  if (!played.isOver) {
    const endsAt = addMilliseconds(studio.host.now(), ABANDON_AFTER_MS);
    return advanceRound(tx, seen, { status: 'playing', picks, actions, endsAt });
  }
  pickForJackpot();
  return storePayout(studio, tx, seen, { picks, actions });
}

/** The nonce advances only here, so after a failed bet the next one gets the same random numbers. */
export function startRound(studio: StudioContext, betting: Round): Promise<Round> {
  return withPlayer(studio.host.db, betting.playerId, async (tx) => {
    const { round, advanced } = await storeProgress(studio, tx, betting, []);
    if (advanced) await updatePlayer(tx, round.playerId, { nonce: round.nonce + 1 });
    return round;
  });
}

/** Finishes a round by its game's rule for an absent player, unless the player has taken a step since `seen`. */
export function endAbandoned(studio: StudioContext, seen: Round): Promise<Round> {
  return withPlayer(studio.host.db, seen.playerId, async (tx) => {
    const round = (await findRound(tx, seen.playerId, seen.id)) ?? seen;
    const rules = rulesOf(round);
    const { status, bet, actions } = round;
    if (status !== 'playing' || rules.kind !== 'solo' || actions.length > seen.actions.length) return round;
    const rest = finishingActions(rules, bet, actions, recordPicks(fairFloats(round)).pick);
    return (await storeProgress(studio, tx, round, [...actions, ...rest])).round;
  });
}
