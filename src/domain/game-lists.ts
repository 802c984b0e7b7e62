import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { InputOf, OutputOf } from '#contract/call.ts';
import { gameTypeOf, LOBBY_ROW_SIZE, type GameCategory, type gameList, type gameVendors } from '#contract/games.ts';

export type GameQuery = InputOf<typeof gameList>;
export type VendorDirectory = OutputOf<typeof gameVendors>;

export interface ListPreset {
  title: MessageDescriptor;
  category?: GameCategory;
  query?: GameQuery;
}

const presets = {
  'slot-games': { title: msg`Slots`, category: 'RNG' },
  'live-games': { title: msg`Live tables`, category: 'LIVE' },
  'fish-games': { title: msg`Fishing`, category: 'FISH' },
  'pvp-games': { title: msg`Cards`, category: 'PVP' },
  'sport-games': { title: msg`Sports`, category: 'SPORTS' },
  'esport-games': { title: msg`Esports`, category: 'ESPORTS' },
  lott: { title: msg`Lottery`, category: 'LOTT' },
  elott: { title: msg`E-lottery`, category: 'ELOTT' },
  cockfight: { title: msg`Roosters`, category: 'COCKFIGHT' },
  'hot-games': { title: msg`Hot games`, query: { isHot: 1 } },
  'new-games': { title: msg`New games`, query: { isNew: 1 } },
  'search-games': { title: msg`Search` },
} satisfies Record<string, ListPreset>;

export type ListName = keyof typeof presets;

/** Every game list, by its path under `/m/`. One screen shows them all. */
export const GAME_LISTS: Record<ListName, ListPreset> = presets;

export const isListName = (name: string): name is ListName => Object.keys(presets).includes(name);

export const listOfCategory = (category: GameCategory) =>
  (Object.keys(presets) as ListName[]).find((name) => GAME_LISTS[name].category === category) ?? 'slot-games';

export const categoryTitle = (category: GameCategory) => GAME_LISTS[listOfCategory(category)].title;

export function vendorsOf(category: GameCategory, { sorting, mapping }: VendorDirectory) {
  const names = sorting.find(({ gameCategory }) => gameCategory === category)?.vendorNames ?? [];
  return (mapping[gameTypeOf(category)] ?? []).filter(({ vassalage }) => names.includes(vassalage));
}

/** The three sports categories share a game type, and only their vendors tell them apart. */
export function categoryQuery(category: GameCategory, directory: VendorDirectory): GameQuery {
  const gameType = gameTypeOf(category);
  if (gameType !== 'SPORTS') return { gameType };
  const vendors = vendorsOf(category, directory).map(({ vassalage }) => vassalage);
  // An empty list would mean every vendor.
  return { gameType, vassalage: vendors.join(',') || '-' };
}

export const HOME_BANNERS = { groupName: 'm_home' };
export const HOME_HOT = { pageSize: 20 };

export const rowQuery = (category: GameCategory, directory: VendorDirectory): GameQuery => ({
  ...categoryQuery(category, directory),
  pageSize: LOBBY_ROW_SIZE,
});

/** The first page carries no number, so that home and the list screen share one saved copy of it. */
export const pageQuery = (query: GameQuery, pageNo: number): GameQuery => (pageNo > 1 ? { ...query, pageNo } : query);
