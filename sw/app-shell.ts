import { cacheNames, type RouteHandlerCallback, type RouteMatchCallback } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { isAppPage } from '#contract/core/app-paths.ts';
import { SETTINGS_ELEMENT_ID, type WorkerSettings } from '#contract/site/app-settings.ts';
import { withPolicyNonce } from './policy-nonce.ts';

declare const self: ServiceWorkerGlobalScope & { SHELL: WorkerSettings };

const PAGE = '/index.html';

/** A captive portal answers 200 to everything, and so does a host that serves the page in place of a missing script. */
async function isAppFile(url: string, response: Response): Promise<boolean> {
  if (response.status !== 200) return false;
  if (new URL(url, self.origin).pathname === PAGE) {
    return (await response.clone().text()).includes(`application/json" id="${SETTINGS_ELEMENT_ID}"`);
  }
  return !response.redirected && !response.headers.get('Content-Type')?.includes('text/html');
}

// A file that fails the check fails the install, so the previous release stays in use.
const precache = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) => ((await isAppFile(request.url, response)) ? response : null),
      // The network may still answer when cache storage is blocked or broken.
      handlerDidError: ({ request, event }) => (event.type === 'fetch' ? fetch(request) : Promise.resolve(undefined)),
    },
  ],
});

export function precacheAppShell() {
  const built = self.__WB_MANIFEST as PrecacheEntry[];
  precache.precache([...built, ...self.SHELL.files]);
  registerRoute(new PrecacheRoute(precache, { cleanURLs: false, ignoreURLParametersMatching: [] }));
}

export const isPageLoad: RouteMatchCallback = ({ request, url }) =>
  request.mode === 'navigate' && isAppPage(url.pathname);

export function servePage(): RouteHandlerCallback {
  const readPage = precache.createHandlerBoundToURL(PAGE);
  return async (options) => withPolicyNonce(await readPage(options));
}

/**
 * Fetches the files that the browser has evicted, so that the next start works offline.
 * Workbox repairs a file only when it is requested, and only if it has an integrity hash.
 */
export async function repairAppShell() {
  const cache = await caches.open(cacheNames.precache);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  await Promise.allSettled(
    missing.map(async ([url, key]) => {
      const response = await fetch(url);
      if (!response.redirected && (await isAppFile(url, response))) await cache.put(key, response);
    }),
  );
}
