import { foldForSearch } from '#contract/search-text.ts';
import type { Db } from '../db/database.ts';
import { catalogueRevision, games } from './tables.ts';

// Past this, reading the table costs less than looking each one up.
const MOST_CANDIDATES = 1000;

const readNames = (db: Db) => db.select({ nodeId: games.nodeId, text: games.searchText }).from(games).execute();

const held = new WeakMap<Db, { revision: string | undefined; names: ReturnType<typeof readNames> }>();

async function currentNames(db: Db) {
  const [{ revision } = {}] = await db.select().from(catalogueRevision);
  const known = held.get(db);
  if (known && known.revision === revision) return known.names;
  const names = readNames(db);
  held.set(db, { revision, names });
  names.catch(() => held.delete(db));
  return names;
}

/**
 * The games that have this in a name, unless there are very many. No B-tree finds a part of a name, and pg_trgm
 * depends on the locale for Thai, so each replica keeps the names of the current catalogue in memory.
 */
export async function gamesNamed(db: Db, part: string): Promise<string[] | undefined> {
  const folded = foldForSearch(part);
  const found = (await currentNames(db)).filter(({ text }) => text.includes(folded));
  return found.length > MOST_CANDIDATES ? undefined : found.map(({ nodeId }) => nodeId);
}
