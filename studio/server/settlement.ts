import type { StudioContext } from './context.ts';
import { endAbandoned, startRound, storePayout } from './outcomes.ts';
import { picksOf } from './played-round.ts';
import { Refusal } from './refusal.ts';
import { advanceRound } from './rounds.ts';
import type { Round } from './schema.ts';
import { walletAdapterFor } from './wallet-adapters.ts';
import { WalletRefusal } from './wallet.ts';

// Every step may run twice, or on two replicas at once: the wallet applies a transaction id once, and `advanceRound`
// lets only one caller take a round out of a status.

const isPast = ({ host }: StudioContext, time: Date | null) => time !== null && time <= host.now();

async function startCancelling({ host }: StudioContext, betting: Round, { code, message }: Refusal): Promise<Round> {
  return (await advanceRound(host.db, betting, { status: 'cancelling', refusal: code, refusalMessage: message })).round;
}

/** A losing round sends a win of 0, which closes it in the wallet too. */
async function pay(studio: StudioContext, paying: Round): Promise<Round> {
  const { db } = studio.host;
  if (paying.payout === null) throw new Error(`Round ${paying.id} has no payout`);
  const balanceAfter = await walletAdapterFor(studio, paying).win(paying, paying.payout);
  return (await advanceRound(db, paying, { status: 'settled', balanceAfter, closedAt: studio.host.now() })).round;
}

/** Even a refused bet is rolled back, since an earlier or a concurrent copy of it may have been taken. */
async function rollBack(studio: StudioContext, cancelling: Round): Promise<Round> {
  await walletAdapterFor(studio, cancelling).rollBack(cancelling);
  return (await advanceRound(studio.host.db, cancelling, { status: 'cancelled', closedAt: studio.host.now() })).round;
}

/** Asks the wallet for the stake. If no answer arrives, this throws and the round stays `betting`. */
export async function placeBet(studio: StudioContext, betting: Round, token: string): Promise<Round> {
  try {
    await walletAdapterFor(studio, betting).bet(betting, token);
  } catch (error) {
    if (error instanceof WalletRefusal) return startCancelling(studio, betting, error);
    throw error;
  }
  // Otherwise a player could look at the draw, and then choose whether to finish buying.
  if (isPast(studio, betting.drawsAt)) return startCancelling(studio, betting, new Refusal('studio.round_cancelled'));
  return startRound(studio, betting);
}

/** Pays a round whose bet was confirmed, and rolls back any other. One that may still wait is left as it is. */
export async function closeRound(studio: StudioContext, seen: Round): Promise<Round> {
  let round =
    seen.status === 'betting' ? await startCancelling(studio, seen, new Refusal('studio.round_cancelled')) : seen;
  if (round.status === 'waiting' && isPast(studio, round.drawsAt)) {
    const ticket = round;
    ({ round } = await studio.host.db.transaction((tx) => storePayout(studio, tx, ticket, { picks: picksOf(ticket) })));
  }
  if (round.status === 'playing' && isPast(studio, round.endsAt)) round = await endAbandoned(studio, round);
  if (round.status === 'paying') return pay(studio, round);
  if (round.status === 'cancelling') return rollBack(studio, round);
  return round;
}
