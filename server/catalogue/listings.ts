import { and, eq, inArray, isNull, type Placeholder, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import type { Listing } from '#contract/play/studio-titles.ts';
import type { Db } from '#server/platform/db/database.ts';
import { games, vendors } from './tables.ts';

/**
 * Where several vendors list one game, a row with a chosen game counts first, then the operator's own before the
 * demo's, and then the lobby's order.
 */
function selectListings(db: Db, provider: string | Placeholder, isWanted: SQL) {
  const { gameId, name, gameType, classifications, minBet, studioGame, studioTheme } = games;
  return db
    .select({ gameId, name, gameType, classifications, category: vendors.category, minBet, studioGame, studioTheme })
    .from(vendors)
    .innerJoin(games, eq(games.vassalage, vendors.vassalage))
    .where(and(eq(vendors.provider, provider), isWanted, isNull(games.leadsTo)))
    .orderBy(isNull(studioGame), games.isDemo, games.position, games.nodeId);
}

const selectListing = preparedQuery(
  'select "games" of a title',
  (db, given: Given<{ provider: string; gameId: string }>) =>
    selectListings(db, given.provider, eq(games.gameId, given.gameId)).limit(1),
);

/** What the catalogue says about these games of a provider, by `gameId`. */
export async function readListings(db: Db, provider: string, gameIds: string[]): Promise<Map<string, Listing>> {
  const rows = await selectListings(db, provider, inArray(games.gameId, gameIds));
  return new Map(rows.toReversed().map((row) => [row.gameId, row]));
}

export async function readListing(db: Db, provider: string, gameId: string): Promise<Listing | undefined> {
  // The id may come from an address, and the database cannot compare a text that has a NUL.
  return gameId.includes('\0') ? undefined : (await selectListing(db, { provider, gameId }))[0];
}

// Anyone can ask for an id as long as an address, so the keys' length is bounded too.
const remembered = new LRUCache<string, { listing: Listing | undefined }>({
  max: 5000,
  maxSize: 1_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** The same from memory, for a request that has read the catalogue's revision. */
export async function recallListing(db: Db, revision: string | undefined, provider: string, gameId: string) {
  const key = JSON.stringify([revision, provider, gameId]);
  const known = remembered.get(key) ?? { listing: await readListing(db, provider, gameId) };
  if (revision) remembered.set(key, known);
  return known.listing;
}
