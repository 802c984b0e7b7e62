import type { GameType } from '#contract/catalogue/games.ts';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { searchTextOf } from '#server/catalogue/list-games.ts';
import type { vendors } from '#server/catalogue/tables.ts';
import catalogue from './catalogue.gen.json' with { type: 'json' };

/** Gives the address of a bundled picture, from its path. */
type AddressOf = (path: string) => string;

type Entry = Omit<(typeof catalogue.games)[number], 'hotRank'> & { hotRank: number | null };

const LOTTO_MODES: Record<string, string> = { LOTT: 'Tradition', ELOTT: 'Entertainment' };

export const bundledVendors = (addressOf: AddressOf) =>
  catalogue.vendors.map(({ icon, category, ...vendor }) => ({
    ...vendor,
    category: category as typeof vendors.$inferInsert.category,
    provider: SANDBOX_PROVIDER,
    freePlay: true,
    iconUrl: addressOf(icon),
  }));

export const gameRow = ({ cover, largeCover, gameType, ...game }: Entry, addressOf: AddressOf) => ({
  ...game,
  gameType: gameType as GameType,
  freePlay: !LOTTO_MODES[gameType],
  lottoMode: LOTTO_MODES[gameType] ?? '',
  // In an import's order of languages, so that importing an export changes nothing.
  searchText: searchTextOf({ en: game.name.en, th: game.name.th }),
  iconUrl: addressOf(cover),
  largeIconUrl: addressOf(largeCover),
});
