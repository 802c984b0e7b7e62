import { and, eq } from 'drizzle-orm';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import type { Services } from '#server/platform/services.ts';
import { matching } from './list-games.ts';
import { readListings } from './listings.ts';
import { games, vendors } from './tables.ts';

const MAX_CLOCKS = 200;

/** The next and the last draw of each game that has a schedule. */
export async function listDraws({ db, providers }: Services, gameType?: string) {
  const listed = await db
    .select({ nodeId: games.nodeId, gameId: games.gameId, provider: vendors.provider })
    .from(games)
    .innerJoin(vendors, eq(vendors.vassalage, games.vassalage))
    .where(and(matching({ gameType }), eq(games.disabled, false), eq(vendors.disabled, false)))
    .orderBy(games.position, games.nodeId)
    .limit(MAX_CLOCKS);
  const listings = await readListings(
    db,
    SANDBOX_PROVIDER,
    listed.map(({ gameId }) => gameId),
  );
  const clocks = await Promise.all(
    listed.map(async ({ nodeId, gameId, provider }) => {
      const clock = await providers.get(provider)?.drawClock?.(gameId, listings.get(gameId));
      return clock ? [{ nodeId, ...clock }] : [];
    }),
  );
  return clocks.flat();
}
