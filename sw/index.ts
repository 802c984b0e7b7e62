import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { isAppPage } from '#contract/core/app-paths.ts';
import type { WorkerSettings } from '#contract/site/app-settings.ts';
import { answerStrategy, isSharedCall, saveAnswer } from './answers.ts';
import { isPageLoad, precacheAppShell, repairAppShell, servePage } from './app-shell.ts';
import { handleNotifications } from './notifications.ts';
import { isPicture, pictureStrategy, savePictures } from './pictures.ts';
import type { WorkerCommand } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope & { SHELL: WorkerSettings };

precacheAppShell();
registerRoute(isPageLoad, servePage());
registerRoute(isSharedCall, answerStrategy);
registerRoute(isPicture, pictureStrategy);
handleNotifications(self.SHELL.gatewayUrl, isAppPage);

// The first visit's page gets a worker at once. A later release waits until the user agrees.
clientsClaim();

self.addEventListener('message', (event) => {
  const command = event.data as WorkerCommand | null;
  if (command?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (command?.type === 'claim') event.waitUntil(self.clients.claim());
  if (command?.type === 'save-pictures') event.waitUntil(savePictures(command.urls, event));
  if (command?.type === 'save-answer') event.waitUntil(saveAnswer(command));
  if (command?.type === 'repair-shell') event.waitUntil(repairAppShell());
});
