import { i18n } from '@lingui/core';
import { itemAt } from '../shared/picks.ts';
import { symbolName, titleName, type Title } from '../shared/titles.ts';
import type { Studio } from './studio.ts';

const wordmarkPath = ({ gameId }: Title) => `titles/${gameId}.webp`;
const symbolPath = (id: string) => `symbols/${id}.webp`;

/** The public pictures that any game may show for this title. */
export const themePictures = (title: Title) => [
  'coin.webp',
  ...(title.known ? [wordmarkPath(title)] : []),
  ...title.symbols.map(symbolPath),
];

/** Collects what the page needs to show a title, in the active language. */
export function themeFor(title: Title, studio: Studio) {
  return {
    title,
    rulesId: title.rulesId,
    name: titleName(i18n, title),
    wordmarkUrl: title.known ? studio.assetUrl(wordmarkPath(title)) : undefined,
    colours: title.colours,
    symbol: (rank: number) => ({
      name: symbolName(i18n, title, rank),
      url: studio.assetUrl(symbolPath(itemAt(title.symbols, rank))),
    }),
  };
}
export type Theme = ReturnType<typeof themeFor>;

export const symbolNamesOf = (theme: Theme, ranks: readonly number[]) =>
  ranks.map((rank) => theme.symbol(rank).name).join(', ');
