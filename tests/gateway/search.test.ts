import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { games } from '#server/games/tables.ts';
import { insertGames } from '../support/many-games.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

async function addGames(nodeIds, searchText) {
  const [model] = await site.db.select().from(games).limit(1);
  await insertGames(
    site.db,
    nodeIds.map((nodeId) => ({ ...model, nodeId, gameId: nodeId, searchText })),
  );
}
const count = async (gameName) => (await site.call('gameList', { gameName })).value.totalCount;

test('a search finds a name that another replica has just changed, whatever its id holds', async () => {
  expect(await count('quillon')).toBe(0);
  await addGames(['a,"b}\\'], 'quillon');
  expect(await count('quillon')).toBe(1);
  await site.db.update(games).set({ searchText: 'pommel' }).where(eq(games.searchText, 'quillon'));
  expect([await count('quillon'), await count('pommel')]).toEqual([0, 1]);
});

test('a search counts every match, whether they are few or very many', async () => {
  const ids = Array.from({ length: 1201 }, (_, place) => `added-${place}`);
  await addGames(ids.slice(0, 1000), 'zzqfew');
  await addGames(ids.slice(1000), 'zzq');
  expect([await count('zzqfew'), await count('zzq')]).toEqual([1000, 1201]);
});
