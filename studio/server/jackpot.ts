import { sql } from 'drizzle-orm';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { SANDBOX_PROVIDER, type StudioHost } from '#contract/play/studio-host.ts';
import type { Database } from './context.ts';
import { jackpot, jackpotShares } from './schema.ts';

const SLOTS = 256;

export const seedAmountOf = (host: StudioHost) => host.jackpotSeed?.amount ?? 0;

/** Makes the site's part of the pool equal to its seed amount, and leaves the players' part as it is. */
async function seedPool(host: StudioHost, tx: Database, pool: { amount: number; seedAmount: number }) {
  const seedAmount = seedAmountOf(host);
  const lacking = seedAmount - pool.seedAmount;
  await tx.update(jackpot).set({ amount: pool.amount + lacking, seedAmount });
  await host.jackpotSeed?.fund(tx, lacking);
}

/** The odds follow the seed amount, so a changed amount applies to the running pool too. */
export async function openJackpot(host: StudioHost): Promise<void> {
  await host.db.insert(jackpot).values({ providerId: SANDBOX_PROVIDER, amount: 0 }).onConflictDoNothing();
  await host.db.transaction(async (tx) => {
    for (const pool of await tx.select().from(jackpot).for('update')) await seedPool(host, tx, pool);
  });
}

/** The whole pool, as a column of any query. */
export const poolTotal = () =>
  sql`(select coalesce(sum(amount), 0) from ${jackpot}) + (select coalesce(sum(amount), 0) from ${jackpotShares})`.mapWith(
    Number,
  );

const selectTotal = preparedQuery('select "studio_jackpot"', (db) => db.select({ total: poolTotal() }).from(jackpot));

export async function jackpotTotal(db: Database): Promise<number> {
  const [pool] = await selectTotal(db, {});
  return pool?.total ?? 0;
}

// A connection runs one transaction at a time, so a slot that follows from its process id is seldom in use by another.
const addShare = preparedQuery('insert "studio_jackpot_shares"', (db, { share }: Given<{ share: number }>) =>
  db
    .insert(jackpotShares)
    .values({ slot: sql`pg_backend_pid() % ${SLOTS}`, amount: share })
    .onConflictDoUpdate({
      target: jackpotShares.slot,
      set: { amount: sql`${jackpotShares.amount} + excluded.amount` },
    }),
);

/** A share that is being added is either waited for and taken, or left for the next pool. */
async function takePool(host: StudioHost, tx: Database): Promise<number> {
  const [pool] = await tx.select().from(jackpot).for('update');
  if (!pool) throw new Error('The studio has no jackpot pool');
  const shares = await tx.delete(jackpotShares).returning();
  await seedPool(host, tx, { amount: 0, seedAmount: 0 });
  return shares.reduce((total, { amount }) => total + amount, pool.amount);
}

/** Adds a round's share, and returns the whole pool if the round has won it. */
export async function playJackpot(host: StudioHost, tx: Database, share: number, won: boolean): Promise<number> {
  if (share === 0) return 0;
  // A winner holds no slot while it waits for the pool, so two winners cannot deadlock.
  if (won) return share + (await takePool(host, tx));
  await addShare(tx, { share });
  return 0;
}
