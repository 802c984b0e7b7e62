import { i18n } from '@lingui/core';
import { itemAt } from '../shared/picks.ts';
import { symbolName, titleName, type Title } from '../shared/titles.ts';
import type { Studio } from './studio.ts';

/** Collects what the page needs to show a title, in the active language. */
export function themeFor(title: Title, studio: Studio) {
  return {
    title,
    rulesId: title.rulesId,
    name: titleName(i18n, title),
    wordmarkUrl: title.known ? studio.assetUrl(`titles/${title.gameId}.webp`) : undefined,
    colours: title.colours,
    symbol: (rank: number) => ({
      name: symbolName(i18n, title, rank),
      url: studio.assetUrl(`symbols/${itemAt(title.symbols, rank)}.webp`),
    }),
  };
}
export type Theme = ReturnType<typeof themeFor>;

export const symbolNamesOf = (theme: Theme, ranks: readonly number[]) =>
  ranks.map((rank) => theme.symbol(rank).name).join(', ');
