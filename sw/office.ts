// The back office's worker. It shows notifications, and neither handles a request nor caches anything.
import { handleNotifications } from './notifications.ts';

declare const self: ServiceWorkerGlobalScope;

handleNotifications('', (pathname) => /^\/office(\/|$)/.test(pathname));

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
