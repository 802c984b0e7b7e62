import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { games } from '#server/games/tables.ts';
import { insertGames, manyGames } from '../support/many-games.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

const count = async (gameName) => (await site.call('gameList', { gameName })).value.totalCount;

test('a search finds a name that another replica has just changed, whatever its id holds', async () => {
  expect(await count('quillon')).toBe(0);
  const [game] = manyGames(1);
  await insertGames(site.db, [{ ...game, nodeId: 'a,"b}\\', searchText: 'quillon' }]);
  expect(await count('quillon')).toBe(1);
  await site.db.update(games).set({ searchText: 'pommel' }).where(eq(games.gameId, game.gameId));
  expect([await count('quillon'), await count('pommel')]).toEqual([0, 1]);
});

test('a search counts every match, whether they are few or very many', async () => {
  const added = manyGames(1202).slice(1);
  await insertGames(
    site.db,
    added.map((game, place) => Object.assign(game, { searchText: place < 1000 ? 'zzqfew' : 'zzq' })),
  );
  expect([await count('zzqfew'), await count('zzq')]).toEqual([1000, 1201]);
});
