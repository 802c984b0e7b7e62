import { useState } from 'react';
import { gameList, type Game } from '#contract/games.ts';
import { useResources } from '#src/data/use-resource.ts';
import { pageQuery, type GameQuery } from '#src/domain/game-lists.ts';

// Outlives the screen, so that coming back from a game finds the list as long as it was.
let lastList = { key: '', pageCount: 1 };

/** A list that grows a page at a time. */
export function useGamePages(query: GameQuery | undefined) {
  const key = JSON.stringify(query ?? null);
  const [opened, setOpened] = useState(lastList);
  const pageCount = !query ? 0 : opened.key === key ? opened.pageCount : 1;
  const pages = useResources(
    gameList,
    Array.from({ length: pageCount }, (_, index) => pageQuery(query ?? {}, index + 1)),
  );

  // Pages saved at different times may overlap.
  const games = new Map<string, Game>();
  const missing = pages.find(({ value }) => !value);
  for (const page of pages) {
    if (page === missing) break;
    for (const game of page.value?.games ?? []) if (!games.has(game.nodeId)) games.set(game.nodeId, game);
  }
  const { totalCount, totalPages = 0 } = pages[0]?.value ?? {};

  return {
    games: [...games.values()],
    totalCount,
    /** The first page that has nothing to show yet. */
    missing,
    hasMore: pageCount < totalPages,
    loadMore: () => {
      lastList = { key, pageCount: pageCount + 1 };
      setOpened(lastList);
    },
  };
}
