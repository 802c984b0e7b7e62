import * as v from 'valibot';
import type { DemoRound } from '#contract/play/studio-host.ts';
import { itemAt } from '../shared/picks.ts';
import { RoundRequest, STAKES, TooSoon } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import { nextDrawIndex } from '../shared/schedule.ts';
import type { StudioContext } from './context.ts';
import { sha256 } from './fairness.ts';
import { lowestPriceOf } from './lowest-stake.ts';
import { endAbandoned } from './outcomes.ts';
import { playRound } from './play-round.ts';
import { Refusal } from './refusal.ts';
import { findPlayingRound } from './rounds.ts';
import { authenticate } from './sessions.ts';
import { closeRound } from './settlement.ts';

/** The bet is derived from the key, so that a repeat asks for the same round. It is one of the game's cheapest. */
export async function playDemoRound(studio: StudioContext, { token, key, stake: most }: DemoRound) {
  const session = await authenticate(studio, token);
  const { rulesId, lowestStake = 0 } = session.title;
  const rules = rulesOf({ rulesId });
  const offered = rules.odds();
  const lowestPrice = lowestPriceOf(rules);
  const bets = offered.filter(({ bet }) => rules.priceOf(bet) === lowestPrice);
  const stakes = (rules.stakes ?? STAKES).filter((each) => each >= lowestStake);
  const stake = stakes.findLast((each) => each * lowestPrice <= most) ?? itemAt(stakes, 0);
  const { bet } = itemAt(bets, parseInt(sha256(key).slice(0, 4), 16) % bets.length);
  const draw = rules.kind === 'draw' ? nextDrawIndex(studio.host.now(), rules.everyMs) : undefined;
  try {
    await playRound(studio, session, v.parse(RoundRequest, { key, stake, bet, draw, rulesId }));
    const playing = await findPlayingRound(studio.host.db, session);
    if (playing) await closeRound(studio, await endAbandoned(studio, playing));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (v.is(TooSoon, error.detail)) return error.detail;
    // A round that a crash interrupted has been rolled back, perhaps under an earlier catalogue, and its key is used up.
    if (error.code !== 'studio.round_cancelled' && error.code !== 'studio.key_reused') throw error;
  }
  return undefined;
}
