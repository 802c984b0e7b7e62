import { vendorBet, vendorRollback, vendorWin } from '#contract/wallet-protocol.ts';
import type { StudioContext } from './context.ts';
import { fairFloats } from './fairness.ts';
import { updatePlayer, withPlayer } from './players.ts';
import { advanceRound, playedRound } from './rounds.ts';
import type { Round } from './schema.ts';
import { WalletRefusal } from './wallet.ts';

// Every step may run twice, or on two replicas at once: the wallet applies a transaction id once, and `advanceRound`
// lets only one caller take a round out of `betting`.
const transactionId = (round: Round, step: 'bet' | 'win' | 'rollback') => `${round.id}:${step}`;

/** The nonce is spent only here, so a bet that fails leaves the same outcome waiting for the next one. */
function decide({ host, play }: StudioContext, betting: Round): Promise<Round> {
  return withPlayer(host.db, betting.playerId, async (tx) => {
    const result = play(betting.stake, fairFloats(betting));
    const { round, advanced } = await advanceRound(tx, betting, { status: 'paying', ...result });
    if (advanced) await updatePlayer(tx, round.playerId, { nonce: round.nonce + 1 });
    return round;
  });
}

async function giveUp({ host }: StudioContext, betting: Round, refusal: string): Promise<Round> {
  return (await advanceRound(host.db, betting, { status: 'cancelling', refusal })).round;
}

/** A losing round sends a win of 0, which closes it in the wallet too. */
async function pay({ host, wallet }: StudioContext, paying: Round): Promise<Round> {
  const { balance } = await wallet(vendorWin, {
    userId: paying.playerId,
    transactionId: transactionId(paying, 'win'),
    betTransactionId: transactionId(paying, 'bet'),
    amount: playedRound(paying).payout,
    currency: paying.currency,
  });
  return (await advanceRound(host.db, paying, { status: 'settled', balanceAfter: balance, closedAt: host.now() }))
    .round;
}

/** Even a refused bet is rolled back, since an earlier or a concurrent copy of it may have been taken. */
async function rollBack({ host, wallet }: StudioContext, cancelling: Round): Promise<Round> {
  await wallet(vendorRollback, {
    userId: cancelling.playerId,
    transactionId: transactionId(cancelling, 'rollback'),
    betTransactionId: transactionId(cancelling, 'bet'),
  });
  return (await advanceRound(host.db, cancelling, { status: 'cancelled', closedAt: host.now() })).round;
}

/** Asks for the stake. If no verdict arrives, this throws and the round stays `betting`. */
export async function placeBet(studio: StudioContext, betting: Round, token: string): Promise<Round> {
  try {
    await studio.wallet(vendorBet, {
      token,
      transactionId: transactionId(betting, 'bet'),
      roundId: betting.id,
      gameId: betting.gameId,
      amount: betting.stake,
      currency: betting.currency,
    });
  } catch (error) {
    if (error instanceof WalletRefusal) return giveUp(studio, betting, error.code);
    throw error;
  }
  return decide(studio, betting);
}

/** Pays a round whose bet was confirmed, and rolls back any other. */
export async function closeRound(studio: StudioContext, seen: Round): Promise<Round> {
  const round = seen.status === 'betting' ? await giveUp(studio, seen, 'studio.round_cancelled') : seen;
  if (round.status === 'paying') return pay(studio, round);
  if (round.status === 'cancelling') return rollBack(studio, round);
  return round;
}
