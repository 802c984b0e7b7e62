import * as v from 'valibot';
import { bannerList } from '#contract/banners.ts';
import { GAME_CATEGORIES, gameList, gameVendors, hotGames, type GameCategory } from '#contract/games.ts';
import { ensure } from '#src/data/resources.ts';
import { categoryQuery, HOME_BANNERS, HOME_HOT, rowQuery } from '#src/domain/game-lists.ts';
import { lenient } from '#src/lib/search-params.ts';

/** Without a category, home shows the hot list. */
export const HomeSearch = v.object({ category: lenient(v.picklist(GAME_CATEGORIES)) });

async function loadLists(category: GameCategory | undefined) {
  const directory = await ensure(gameVendors, {});
  if (!directory) return;
  if (category) await ensure(gameList, categoryQuery(category, directory));
  // The rows are below the first screen: started, but not waited for.
  else for (const { gameCategory } of directory.sorting) void ensure(gameList, rowQuery(gameCategory, directory));
}

export async function loadHome(category: GameCategory | undefined) {
  await Promise.all([ensure(bannerList, HOME_BANNERS), ensure(hotGames, HOME_HOT), loadLists(category)]);
}
