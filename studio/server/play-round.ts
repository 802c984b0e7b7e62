import { randomUUID } from 'node:crypto';
import { jackpotShare } from '../shared/jackpot.ts';
import type { RoundRequest, RoundResult } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import type { DrawRules, Rules } from '../shared/rules.ts';
import { drawTime, nextDrawIndex } from '../shared/schedule.ts';
import type { Database, Session, StudioContext } from './context.ts';
import { offersFeatureBuy } from './feature-buy.ts';
import { withPlayer } from './players.ts';
import { Refusal } from './refusal.ts';
import { roundResult } from './round-result.ts';
import {
  countTickets,
  findPlayingRound,
  findRoundByKey,
  isPlayableIn,
  listRepeatedAndUnfinished,
  openRound,
} from './rounds.ts';
import type { Player, Round } from './schema.ts';
import { closeRound, placeBet } from './settlement.ts';
import { releasedRulesId } from './titles.ts';

/** A request for a bet that the game offers. Here `stake` is the round's whole cost. */
type Order = RoundRequest & { rulesId: string; rules: Rules };

/** A program that was written for release 0.1.0 names no rules, and its bets are played as they were then. */
function rulesIdFor({ gameId, title }: Session, { rulesId, bet, draw }: RoundRequest): string {
  if (rulesId !== undefined) return rulesId;
  const released = rulesOf({ rulesId: releasedRulesId(gameId) });
  const wasOffered = released.priceOf(bet) !== undefined && (released.kind === 'draw') === (draw !== undefined);
  return wasOffered ? releasedRulesId(gameId) : title.rulesId;
}

/** A round that began before the title changed is still answered, since its first answer may have been lost. */
async function assertUnchanged({ host }: StudioContext, { playerId, title }: Session, request: RoundRequest) {
  const { rulesId, stake, key } = request;
  if (rulesId === undefined || (rulesId === title.rulesId && stake >= (title.lowestStake ?? 0))) return;
  if ((await findRoundByKey(host.db, playerId, key))?.rulesId !== rulesId) throw new Refusal('studio.game_changed');
}

function orderFrom(session: Session, request: RoundRequest): Order {
  const rulesId = rulesIdFor(session, request);
  const rules = rulesOf({ rulesId });
  const price = rules.priceOf(request.bet);
  if (!price || rules.stakes?.includes(request.stake) === false) {
    throw new Refusal('request.invalid', undefined, 'This game does not offer that bet.');
  }
  if ((rules.kind === 'draw') !== (request.draw !== undefined)) {
    throw new Refusal('request.invalid', undefined, 'A ticket names its draw, and no other round does.');
  }
  return { ...request, stake: request.stake * price, rulesId, rules };
}

function assertNotTooSoon({ lastRoundAt }: Player, { paceMs }: Rules, now: Date): void {
  if (!lastRoundAt) return;
  const elapsed = now.getTime() - lastRoundAt.getTime();
  // The absolute value keeps a clock that was set back from locking the player out.
  if (Math.abs(elapsed) < paceMs) throw new Refusal('studio.too_soon', { retryAfterMs: paceMs - elapsed });
}

async function enterDraw(tx: Database, session: Session, rules: DrawRules, wanted: number, now: Date) {
  const next = nextDrawIndex(now, rules.everyMs);
  const drawIndex = wanted > next && wanted < next + (rules.onSale ?? 1) ? wanted : next;
  const drawsAt = drawTime(drawIndex, rules.everyMs);
  const leftMs = drawsAt.getTime() - now.getTime();
  if (leftMs <= rules.closesMs) throw new Refusal('studio.bets_closed', { retryAfterMs: leftMs });
  if (wanted !== drawIndex) throw new Refusal('studio.bets_closed', { retryAfterMs: 0 });
  if ((await countTickets(tx, session, drawIndex)) >= rules.maxTickets) throw new Refusal('studio.ticket_limit');
  return { drawIndex, drawsAt };
}

/** Returns the round with this key, or else the player's unfinished round, which must be closed first, or else a new one. */
function findOrOpenRound({ host }: StudioContext, session: Session, order: Order): Promise<Round> {
  const { key, stake, bet, rules, rulesId } = order;
  return withPlayer(host.db, session.playerId, async (tx, player) => {
    const earlier = await listRepeatedAndUnfinished(tx, { playerId: player.id, key });
    const repeated = earlier.find(({ idempotencyKey }) => idempotencyKey === key);
    if (repeated) return repeated;

    const hasSteps = rules.kind === 'solo' && rules.steps !== undefined;
    if (hasSteps && (await findPlayingRound(tx, session))) throw new Refusal('studio.round_open');
    const now = host.now();
    assertNotTooSoon(player, rules, now);
    const [unfinished] = earlier;
    if (unfinished) return unfinished;

    const ticket = rules.kind === 'draw' ? await enterDraw(tx, session, rules, order.draw ?? 0, now) : {};
    return openRound(tx, {
      id: randomUUID(),
      playerId: player.id,
      sessionId: session.id,
      idempotencyKey: key,
      gameId: session.gameId,
      currency: session.currency,
      rulesId,
      bet,
      stake,
      jackpotShare: session.mode === 'coins' ? jackpotShare(stake, rules.jackpotPercent) : 0,
      ...ticket,
      serverSeed: player.serverSeed,
      clientSeed: player.clientSeed,
      nonce: player.nonce,
      status: 'betting',
      startedAt: now,
    });
  });
}

/** A round that was bought before the setting changed is still finished, and so is a bet as release 0.1.0 took it. */
async function assertMayBuy({ host }: StudioContext, session: Session, request: RoundRequest, { rulesId }: Order) {
  const isAsReleased = request.rulesId === undefined && rulesId === releasedRulesId(session.gameId);
  if (request.bet !== 'feature' || isAsReleased || (await offersFeatureBuy(host))) return;
  if (await findRoundByKey(host.db, session.playerId, request.key)) return;
  throw new Refusal('request.invalid', undefined, 'This site does not offer feature buy.');
}

const isRepeatOf = (round: Round, session: Session, { stake, bet }: Order) =>
  round.stake === stake && round.bet === bet && isPlayableIn(round, session);

/** Plays one round to its end or its first choice, or buys one ticket. The same key always leads to the same round. */
export async function playRound(studio: StudioContext, session: Session, request: RoundRequest): Promise<RoundResult> {
  await assertUnchanged(studio, session, request);
  const order = orderFrom(session, request);
  await assertMayBuy(studio, session, request, order);
  let round = await findOrOpenRound(studio, session, order);
  while (round.idempotencyKey !== order.key) {
    await closeRound(studio, round);
    round = await findOrOpenRound(studio, session, order);
  }
  if (!isRepeatOf(round, session, order)) throw new Refusal('studio.key_reused');

  if (round.status === 'betting') round = await placeBet(studio, round, session.token);
  round = await closeRound(studio, round);
  if (round.refusal !== null) throw new Refusal(round.refusal, undefined, round.refusalMessage ?? undefined);
  return roundResult(studio, session, round);
}
