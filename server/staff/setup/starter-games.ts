import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inArray, max, or, sql } from 'drizzle-orm';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { PICTURE_SIZES, type PictureUse } from '#contract/staff/pictures.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { bundledVendors, gameRow } from '#server/bundled/games.ts';
import { classifications, games, vendors } from '#server/catalogue/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { EventContext } from '#server/platform/events.ts';
import { DEMO_MEDIA_DIR } from '#server/platform/paths.ts';
import { storePicture } from '../import-export/store-picture.ts';

/** The addresses of the stored pictures, by their paths among the bundled ones. */
export type StarterPictures = Map<string, string>;

/** Copies the pictures into the database, as an import would. A picture that no game comes to use is deleted later. */
export async function storeStarterPictures(context: EventContext): Promise<StarterPictures> {
  const addresses: StarterPictures = new Map();
  async function store(path: string, use: PictureUse) {
    addresses.set(path, await storePicture(context, await readFile(join(DEMO_MEDIA_DIR, path)), PICTURE_SIZES[use]));
  }
  for (const { icon } of catalogue.vendors) await store(icon, 'vendorIcon');
  for (const { cover, largeCover } of catalogue.games) {
    await Promise.all([store(cover, 'cover'), store(largeCover, 'largeCover')]);
  }
  return addresses;
}

async function placedLast<Row>(db: Db, table: typeof games | typeof vendors | typeof classifications, rows: Row[]) {
  const [last] = await db.select({ position: max(table.position) }).from(table);
  return rows.map((row, index) => ({ ...row, position: (last?.position ?? -1) + 1 + index }));
}

/** Adds the bundled games that the site lacks, after its own. A game is known by its vendor and the provider's id. */
export async function addStarterGames(db: Db, pictures: StarterPictures) {
  const addressOf = (path: string) => pictures.get(path) ?? '';
  await db
    .insert(classifications)
    .values(await placedLast(db, classifications, catalogue.classifications))
    .onConflictDoNothing();
  await db
    .insert(vendors)
    .values(await placedLast(db, vendors, bundledVendors(addressOf)))
    .onConflictDoNothing();

  // Another provider could not open these games.
  const codes = catalogue.vendors.map(({ vassalage }) => vassalage);
  const storedVendors = await db
    .select()
    .from(vendors)
    .where(inArray(vendors.vassalage, codes))
    .orderBy(vendors.vassalage);
  const takenVendors = storedVendors.flatMap(({ vassalage, provider }) =>
    provider === SANDBOX_PROVIDER ? [] : vassalage,
  );

  const [gameIds, nodeIds] = [catalogue.games.map(({ gameId }) => gameId), catalogue.games.map(({ nodeId }) => nodeId)];
  const stored = await db
    .select()
    .from(games)
    .where(or(inArray(games.gameId, gameIds), inArray(games.nodeId, nodeIds)));
  const [hot] = await db.select({ lastRank: max(games.hotRank) }).from(games);
  const rows = catalogue.games
    .filter(({ vassalage }) => !takenVendors.includes(vassalage))
    .filter((game) => !stored.some(({ vassalage, gameId }) => vassalage === game.vassalage && gameId === game.gameId))
    .map((game) => ({
      ...gameRow(game, addressOf),
      nodeId: stored.some(({ nodeId }) => nodeId === game.nodeId) ? `starter-${game.nodeId}` : game.nodeId,
      hotRank: game.hotRank && game.hotRank + (hot?.lastRank ?? 0),
    }));
  if (rows.length === 0) return { games: 0, takenVendors };
  const added = await db
    .insert(games)
    .values(await placedLast(db, games, rows))
    .onConflictDoNothing()
    .returning({ nodeId: games.nodeId });
  // The embedded database gathers no statistics by itself.
  await db.execute(sql`analyze ${games}`);
  return { games: added.length, takenVendors };
}
