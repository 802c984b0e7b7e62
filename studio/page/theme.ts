import type { Rank } from '../shared/games/reels.ts';
import { itemAt } from '../shared/picks.ts';
import { checkedRulesId, rulesOf } from '../shared/rule-book.ts';
import { symbolName, titleOf } from '../shared/titles.ts';
import { launch } from './launch.ts';
import { local } from './text/text.ts';

const base = import.meta.env.BASE_URL;

/** A title as this page shows it. */
export function themeFor(gameId: string) {
  const title = titleOf(gameId);
  return {
    title,
    rulesId: checkedRulesId(title.rulesId),
    rules: rulesOf(title),
    name: local(title.name),
    wordmarkUrl: title.known ? `${base}titles/${gameId}.webp` : undefined,
    colours: title.colours,
    symbol: (rank: Rank) => ({
      name: symbolName(title, rank, launch.language),
      url: `${base}symbols/${itemAt(title.symbols, rank)}.webp`,
    }),
  };
}
export type Theme = ReturnType<typeof themeFor>;

export const symbolNamesOf = (theme: Theme, line: readonly Rank[]) =>
  line.map((rank) => theme.symbol(rank).name).join(', ');
