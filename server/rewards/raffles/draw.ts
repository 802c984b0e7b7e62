import { and, eq, inArray, isNull, lte, notInArray, type SQL } from 'drizzle-orm';
import { raffleSeeds } from '#contract/rewards/raffle-seeds.ts';
import { members } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { emit } from '#server/platform/events.ts';
import { defineJob, EVERY_MINUTE, type JobContext } from '#server/platform/jobs/job.ts';
import { raffleEnded } from '../events.ts';
import { fairDraw } from '../fair-draw.ts';
import { payablePrizes, payPrize } from './prizes.ts';
import { raffleEntries, raffles, raffleWinners, type RaffleRow } from './tables.ts';

const TURNS_AT_ONCE = 256;

/**
 * Draws entry numbers until each prize has a winner, or nobody is left. A number is passed over when its holder has won
 * already, or has a closed or suspended account. Only the numbers drawn are read, however many entries there are.
 */
async function drawWinners(tx: Db, { id: raffleId, seed, prizes, entryCount }: RaffleRow) {
  const { pick } = fairDraw(raffleSeeds(raffleId, seed));
  const winners = new Map<string, typeof raffleWinners.$inferInsert>();
  const eligibleEntries = (where: SQL) =>
    tx
      .select({ number: raffleEntries.number, memberId: raffleEntries.memberId })
      .from(raffleEntries)
      .innerJoin(members, eq(members.id, raffleEntries.memberId))
      .where(and(eq(raffleEntries.raffleId, raffleId), isNull(members.disabledAt), where));
  const isAnybodyLeft = async () =>
    (await eligibleEntries(notInArray(raffleEntries.memberId, [...winners.keys()])).limit(1)).length > 0;

  for (let first = 0; winners.size < prizes.length && (await isAnybodyLeft()); first += TURNS_AT_ONCE) {
    const numbers = Array.from({ length: TURNS_AT_ONCE }, () => pick(entryCount) + 1);
    const drawn = await eligibleEntries(inArray(raffleEntries.number, numbers));
    const holders = new Map(drawn.map(({ number, memberId }) => [number, memberId]));
    for (const [index, number] of numbers.entries()) {
      const [memberId, amount] = [holders.get(number), prizes[winners.size]];
      if (!memberId || !amount || winners.has(memberId)) continue;
      winners.set(memberId, { raffleId, place: winners.size + 1, number, turn: first + index, memberId, amount });
    }
  }
  return [...winners.values()];
}

const isDue = (now: Date) => and(isNull(raffles.drawnAt), lte(raffles.drawAt, now));

/** Setting `drawnAt` locks the raffle, so a second draw finds nothing to do, and a late entry is refused. */
const drawRaffle = (context: JobContext, id: string) =>
  context.db.transaction(async (tx) => {
    const drawnAt = context.now();
    const [raffle] = await tx
      .update(raffles)
      .set({ drawnAt })
      .where(and(eq(raffles.id, id), isDue(drawnAt)))
      .returning();
    const winners = raffle ? await drawWinners(tx, raffle) : [];
    if (winners.length > 0) await tx.insert(raffleWinners).values(winners);
    if (raffle) await emit({ ...context, db: tx }, raffleEnded, { id, isCancelled: false });
  });

/** It runs with the category off too, since a draw is owed to those who entered. */
export const drawRaffles = defineJob({
  name: 'rewards.draw-raffles',
  schedule: EVERY_MINUTE,
  async run(context) {
    const { db, now, signal } = context;
    for (const { id } of await db.select({ id: raffles.id }).from(raffles).where(isDue(now()))) {
      signal.throwIfAborted();
      await drawRaffle(context, id);
    }
    for (const prize of await payablePrizes(db, now())) {
      signal.throwIfAborted();
      await payPrize(context, prize);
    }
  },
});
