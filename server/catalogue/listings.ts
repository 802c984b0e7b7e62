import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Listing } from '#contract/play/studio-titles.ts';
import type { Db } from '#server/platform/db/database.ts';
import { games, vendors } from './tables.ts';

/**
 * What the catalogue says about these games of a provider, by `gameId`. Where several vendors list one game, a row with
 * a chosen game counts first, then the operator's own before the demo's, and then the lobby's order.
 */
export async function readListings(db: Db, provider: string, gameIds: string[]): Promise<Map<string, Listing>> {
  const { gameId, name, gameType, classifications, minBet, studioGame, studioTheme } = games;
  const rows = await db
    .select({ gameId, name, gameType, classifications, category: vendors.category, minBet, studioGame, studioTheme })
    .from(vendors)
    .innerJoin(games, eq(games.vassalage, vendors.vassalage))
    .where(and(eq(vendors.provider, provider), inArray(gameId, gameIds), isNull(games.leadsTo)))
    .orderBy(isNull(studioGame), games.isDemo, games.position, games.nodeId);
  return new Map(rows.toReversed().map((row) => [row.gameId, row]));
}

export async function readListing(db: Db, provider: string, gameId: string): Promise<Listing | undefined> {
  // The id may come from an address, and the database cannot compare a text that has a NUL.
  return gameId.includes('\0') ? undefined : (await readListings(db, provider, [gameId])).get(gameId);
}
