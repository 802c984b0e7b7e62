import { expect } from '@playwright/test';

/** Runs in the page. A real subscription would reach the browser's maker, so this keeps one from the local service. */
function usePushService() {
  if (!('PushManager' in window) || window !== top) return;
  const slot = location.pathname.startsWith('/office') ? 'test-office-subscription' : 'test-subscription';
  PushManager.prototype.getSubscription = async () => {
    const { key, ...saved } = JSON.parse(localStorage.getItem(slot) ?? '{}');
    if (!key) return null;
    return {
      endpoint: saved.endpoint,
      options: { applicationServerKey: new Uint8Array(key).buffer },
      toJSON: () => saved,
      unsubscribe: async () => (localStorage.removeItem(slot), true),
    };
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const key = [...applicationServerKey];
    localStorage.setItem(slot, JSON.stringify({ key, ...(await window.newPushDevice(key)) }));
    return this.getSubscription();
  };
}

/** Connects a browser to a local push service, and allows notifications. Gives the list of the devices that it makes. */
export async function connectToPushService(context, service) {
  const devices = [];
  await context.grantPermissions(['notifications']);
  await context.exposeFunction('newPushDevice', (key) => {
    devices.push(service.newDevice(Buffer.from(key).toString('base64url')));
    return devices.at(-1).subscription;
  });
  await context.addInitScript(usePushService);
  return devices;
}

export const hasSubscription = (page) =>
  page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).pushManager.getSubscription()));

export const workerOf = (page, path) =>
  page
    .context()
    .serviceWorkers()
    .findLast((worker) => new URL(worker.url()).pathname === path);

/** Hands a message to the worker of this scope, as the browser's push service would. Resolves once it has shown it. */
export async function deliver(page, worker, message) {
  const scope = await worker.evaluate(() => {
    // Asking for the notifications while one is being shown can make Chromium forget it, so the badge is waited for.
    self.badge = undefined;
    navigator.setAppBadge = async (count) => void (self.badge = count);
    return self.registration.scope;
  });
  const devtools = await page.context().newCDPSession(page);
  const registrations = [];
  devtools.on('ServiceWorker.workerRegistrationUpdated', (update) => registrations.push(...update.registrations));
  await devtools.send('ServiceWorker.enable');
  const find = () => registrations.find(({ scopeURL }) => scopeURL === scope)?.registrationId;
  await expect.poll(find).toBeDefined();
  const [origin, data] = [new URL(scope).origin, JSON.stringify(message)];
  await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId: find(), data });
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(message.app_badge);
  await devtools.detach();
}

export const shownBy = (worker) =>
  worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title, body }) => ({ title, body })));

/** No test can tap the system's notification, so this gives the worker the event that a tap would. */
export const tapNotification = (worker) =>
  worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    await new Promise((waitUntil) =>
      self.dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil })),
    );
  });

export const announceRenewal = (worker, oldSubscription, newSubscription) =>
  worker.evaluate(
    (change) =>
      new Promise((waitUntil) =>
        self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), change, { waitUntil })),
      ),
    { oldSubscription, newSubscription },
  );
