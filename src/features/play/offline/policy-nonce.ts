import { tabStorage } from '#src/platform/web-storage.ts';
import { hasWorker } from '#src/platform/worker-bridge.ts';

const KEY = 'reloaded-for-practice';
const RELOAD_WITHIN_MS = 30_000;

/** The nonce with which a saved game may run. Only a page that the worker has served has one. */
export function policyNonce() {
  const policy = document.querySelector<HTMLMetaElement>('meta[http-equiv="Content-Security-Policy"]');
  return /'nonce-([^']+)'/.exec(policy?.content ?? '')?.[1];
}

export const hasJustReloaded = () => Math.abs(Date.now() - Number(tabStorage.get(KEY))) < RELOAD_WITHIN_MS;

/** The page of a first visit came from the network, so it loads once more, from the worker. Gives false if it cannot. */
export function reloadForNonce(): boolean {
  const reloads = hasWorker() && !hasJustReloaded() && tabStorage.set(KEY, String(Date.now()));
  if (reloads) location.reload();
  return reloads;
}
