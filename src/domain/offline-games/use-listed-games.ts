import { useAtomValue } from 'jotai';
import { useEffect, useMemo, useState } from 'react';
import type { Game } from '#contract/catalogue/games.ts';
import { languageAtom } from '#src/data/context.ts';
import { settings } from '#src/platform/settings.ts';
import type { OfflineGame } from './space.ts';

/** With the data saver on, the device may hold its lists in another language only. */
async function knownGames(language: string) {
  const { openGameIndex } = await import('../saved-games/game-index.ts');
  for (const code of new Set([language, ...settings.languages.map((other) => other.code)])) {
    const entries = (await openGameIndex(code, true))?.find({});
    if (entries) return new Map(entries.map(({ game }) => game(code)).map((game) => [game.nodeId, game]));
  }
  return new Map<string, Game>();
}

/** Adds each game's cover and its name in the present language, if the device knows them, and sorts by name. */
export function useListedGames(games: OfflineGame[]) {
  const { code, tag } = useAtomValue(languageAtom);
  const [known, setKnown] = useState(new Map<string, Game>());
  useEffect(() => void knownGames(code).then(setKnown, () => undefined), [code]);
  return useMemo(
    () =>
      games
        .map((saved) => ({
          saved,
          nodeId: saved.nodeId,
          gameName: saved.name,
          iconUrl: '',
          ...known.get(saved.nodeId),
        }))
        .sort((a, b) => a.gameName.localeCompare(b.gameName, tag)),
    [games, known, tag],
  );
}
