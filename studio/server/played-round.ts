import { replay } from '../shared/picks.ts';
import type { PlayedRound } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import type { Result } from '../shared/rules.ts';
import { replayRound } from '../shared/solo-round.ts';
import type { StudioContext } from './context.ts';
import { drawView, secretDraw, type DrawId } from './draws.ts';
import { sha256 } from './fairness.ts';
import type { Player, Round } from './schema.ts';

/** Undefined unless the round is a ticket. */
export function drawOf(round: Round): DrawId | undefined {
  const rules = rulesOf(round);
  if (rules.kind !== 'draw' || round.drawIndex === null) return undefined;
  return { gameId: round.gameId, rules, index: round.drawIndex };
}

export function picksOf({ id, picks }: Round) {
  if (picks === null) throw new Error(`Round ${id} has no outcome`);
  return picks;
}

/** For a ticket this reads the draw's secret numbers, so it must not be called before the draw. */
export function resultOf(studio: StudioContext, round: Round): Result {
  const rules = rulesOf(round);
  const picks = picksOf(round);
  if (rules.kind === 'solo') return rules.settle(replayRound(rules, { ...round, picks }));
  const draw = drawOf(round);
  if (!draw) throw new Error(`Ticket ${round.id} has no draw`);
  const { gameId, index } = draw;
  return rules.settle(round.bet, rules.issue?.(replay(picks)) ?? [], secretDraw(studio, draw).numbers, {
    gameId,
    index,
  });
}

/** Null while the player still uses the round's seed. */
export const revealedSeed = (round: Round, player: Player) =>
  round.serverSeed === player.serverSeed ? null : round.serverSeed;

/** The picks of a round that waits for a step are withheld, since they give away its hidden cards. */
export const shownPicks = (round: Round) => (round.status === 'playing' ? [] : picksOf(round));

function openPart({ host }: StudioContext, round: Round): PlayedRound['open'] {
  const rules = rulesOf(round);
  if (round.status !== 'playing' || !round.endsAt || rules.kind !== 'solo') return null;
  const view = rules.steps?.view(replayRound(rules, { ...round, picks: picksOf(round) }));
  return { view: view ?? null, endsInMs: Math.max(0, round.endsAt.getTime() - host.now().getTime()) };
}

/** What a player may see of a round whose bet was confirmed. */
export function playedRound(studio: StudioContext, round: Round): PlayedRound {
  const { id, rulesId, bet, actions, stake, payout, jackpotWin, serverSeed, clientSeed, nonce } = round;
  const draw = drawOf(round);
  return {
    id,
    rulesId,
    bet,
    actions,
    open: openPart(studio, round),
    stake,
    payout,
    jackpotWin,
    picks: shownPicks(round),
    serverSeedHash: sha256(serverSeed),
    clientSeed,
    nonce,
    draw: draw ? drawView(studio, draw, payout !== null) : null,
  };
}
