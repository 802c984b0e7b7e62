import { savesDataAtom } from '#src/domain/preferences.ts';
import { store } from '#src/lib/store.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { claimed, hasWorker, tellWorker } from '#src/platform/worker-bridge.ts';

/** Fills the caches once there is a worker: without one the app could not start offline anyway. */
export function prepareForOffline() {
  let started = false;
  async function run() {
    if (started || !hasWorker() || store.get(savesDataAtom) || store.get(connectivityAtom) !== 'online') return;
    started = true;
    // An unfinished run is taken up again when the connection returns.
    started = await import('./save-ahead.ts').then(({ saveAhead }) => saveAhead()).catch(() => false);
  }
  claimed.listen(() => {
    // These went past the worker, and the browser's own cache still has them.
    const shown = [...document.images].filter(({ naturalWidth }) => naturalWidth > 0);
    tellWorker({ type: 'save-pictures', urls: shown.map(({ src }) => src).filter((url) => !url.includes('/brand/')) });
    void run();
  });
  store.sub(connectivityAtom, () => void run());
  store.sub(savesDataAtom, () => void run());
  void run();
}
