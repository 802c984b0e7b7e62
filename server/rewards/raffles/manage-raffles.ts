import { countDistinct, desc, eq } from 'drizzle-orm';
import { addToInbox } from '#server/messages/inbox.ts';
import type { Db } from '#server/platform/db/database.ts';
import { firstRows } from '#server/platform/db/paging.ts';
import { emit, type EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { localize } from '#server/platform/localized.ts';
import { inEveryLanguage } from '#server/platform/texts.ts';
import { raffleEnded } from '../events.ts';
import { promotions } from '../tables.ts';
import { raffleEntries, raffles, type RaffleRow } from './tables.ts';

/** The latest draw is first. Staff never see a seed, which would tell them which numbers will win. */
export async function rafflesForStaff(db: Db, limit: number) {
  const found = await db
    .select({ raffle: raffles, entrants: countDistinct(raffleEntries.memberId) })
    .from(raffles)
    .leftJoin(raffleEntries, eq(raffleEntries.raffleId, raffles.id))
    .groupBy(raffles.id)
    .orderBy(desc(raffles.drawAt), raffles.id)
    .limit(limit + 1);
  const { rows, more } = firstRows(found, limit);
  const listed = rows.map(({ raffle, entrants }) => ({
    id: raffle.id,
    prizes: raffle.prizes,
    entries: raffle.entryCount,
    entrants,
    drawAt: raffle.drawAt.toISOString(),
    drawnAt: raffle.drawnAt?.toISOString() ?? null,
  }));
  return { raffles: listed, more };
}

const cancelMessage = ({ title }: RaffleRow, reason: string) => ({
  title: inEveryLanguage((i18n) => i18n._('A raffle that you entered was cancelled')),
  body: inEveryLanguage((i18n, language) =>
    [
      i18n._('We are sorry. “{title}” was cancelled, and will not be drawn.', { title: localize(title, language) }),
      i18n._('Reason: {reason}', { reason }),
    ].join('\n\n'),
  ),
});

/** Removes a raffle with its promotion and entries, and tells each entrant why. Call it inside a transaction. */
export async function cancelRaffle(context: EventContext, id: string, reason: string) {
  const { db: tx, now } = context;
  const [raffle] = await tx.select().from(raffles).where(eq(raffles.id, id)).for('update');
  if (!raffle) throw new Refusal('staff.not_found', `There is no raffle "${id}". See "lantern raffles list".`);
  // The winners are settled when entries close, so a later cancellation could take a prize away.
  if (raffle.drawnAt || raffle.drawAt <= now()) {
    throw new Refusal('staff.raffle_closed', `The time of the draw has passed, so "${id}" cannot be cancelled.`);
  }
  const isOfRaffle = eq(raffleEntries.raffleId, id);
  const entrants = await tx.selectDistinct({ memberId: raffleEntries.memberId }).from(raffleEntries).where(isOfRaffle);
  const message = cancelMessage(raffle, reason);
  for (const { memberId } of entrants) await addToInbox(context, memberId, message);
  await emit(context, raffleEnded, { id, isCancelled: true });
  await tx.delete(raffleEntries).where(isOfRaffle);
  await tx.delete(raffles).where(eq(raffles.id, id));
  await tx.delete(promotions).where(eq(promotions.id, id));
  return { id, entrants: entrants.length };
}
