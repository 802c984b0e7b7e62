import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { onForeground } from '#src/platform/page-activity.ts';
import { settings } from '#src/platform/settings.ts';
import { loadOfflineGames, offlineGamesAtom } from './game-store.ts';

/** Without a worker the app does not start offline, so a saved game would be of no use. */
export const canSaveGames = () =>
  import.meta.env.PROD && settings.worker && 'serviceWorker' in navigator && 'caches' in window && 'locks' in navigator;

/** The games that this device holds. It is undefined until they have been read. */
export function useOfflineGames() {
  useEffect(() => {
    void loadOfflineGames();
    // Another tab may have saved or removed one.
    return onForeground(() => void loadOfflineGames());
  }, []);
  return useAtomValue(offlineGamesAtom);
}
