import * as v from 'valibot';
import { gameList, gameVendors, MAX_NAME_QUERY } from '#contract/games.ts';
import { ensure } from '#src/data/resources.ts';
import {
  categoryQuery,
  GAME_LISTS,
  type GameQuery,
  type ListName,
  type VendorDirectory,
} from '#src/domain/game-lists.ts';
import { text } from '#contract/fields.ts';
import { lenient } from '#src/lib/search-params.ts';

/** A list's filters live in its URL, so that back, reload and sharing keep them. */
export const ListSearch = v.object({
  vassalage: lenient(text(64)),
  gameClassify: lenient(text(32)),
  gameName: lenient(text(MAX_NAME_QUERY)),
  dataType: lenient(v.picklist(['NEW', 'HOT'])),
});
export type ListFilters = v.InferOutput<typeof ListSearch>;

/** What to ask the gateway. A category's list has to wait for the vendors. */
export function listQuery(
  list: ListName,
  filters: ListFilters,
  directory: VendorDirectory | undefined,
): GameQuery | undefined {
  const { category, query } = GAME_LISTS[list];
  if (category && !directory) return undefined;
  const gameName = filters.gameName?.trim();
  const hot = filters.dataType === 'HOT' || (list === 'search-games' && !gameName);
  return {
    ...query,
    ...(category && directory && categoryQuery(category, directory)),
    ...(filters.vassalage && { vassalage: filters.vassalage }),
    ...(filters.dataType === 'NEW' && { isNew: 1 }),
    ...(hot && { isHot: 1 }),
    gameClassify: filters.gameClassify,
    gameName,
  };
}

export async function loadList(list: ListName, filters: ListFilters) {
  const query = listQuery(list, filters, await ensure(gameVendors, {}));
  if (query) await ensure(gameList, query);
}
