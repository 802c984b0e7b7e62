const WORKER_PATH = '/office/worker.js';

/** It is absent without HTTPS. */
export const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** The worker is `sw/office.ts`. It shows notifications, and handles no request. */
export const registerWorker = () => workers?.register(WORKER_PATH, { scope: '/office' });

/** The lobby's worker covers the office's addresses too, and must not be taken for the office's own. */
export async function ownRegistration() {
  const registration = await workers?.getRegistration();
  return registration?.scope.endsWith('/office') ? registration : undefined;
}

/**
 * The lobby's worker of release 0.1.0 answers the office's addresses with the lobby, and stays until its user accepts
 * an update. A worker with a narrower scope takes precedence, so the office's own frees it and leaves the lobby be.
 */
export async function leaveLobbyWorker() {
  if (workers?.controller && !workers.controller.scriptURL.endsWith(WORKER_PATH)) await registerWorker();
}
