import { RENEW_SUBSCRIPTION_PATH, type OpenScreen, type PushMessage } from '#contract/push/push-message.ts';

declare const self: ServiceWorkerGlobalScope;

const PAGE_ANSWER_MS = 2000;

function readMessage(data: PushMessageData | null) {
  try {
    const message = data?.json() as PushMessage | undefined;
    return message?.notification.title ? message : undefined;
  } catch {
    return undefined;
  }
}

async function show({ notification, app_badge: badge }: PushMessage) {
  const { title, body, lang, icon, tag, navigate } = notification;
  // Without `renotify`, a notification that replaces an earlier one would arrive in silence.
  const options = { body, lang, icon, tag, renotify: Boolean(tag), data: { navigate } };
  await self.registration.showNotification(title, options);
  await (navigator as Partial<WorkerNavigator>).setAppBadge?.(badge).catch(() => undefined);
}

/** A page that changes its own screen keeps what was typed. Resolves with whether it has done so. */
const askToOpen = (page: WindowClient, href: string) =>
  new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(resolve, PAGE_ANSWER_MS, false);
    page.postMessage({ type: 'open-screen', href } satisfies OpenScreen, [port2]);
  });

async function open(address: string, isOwnPage: (pathname: string) => boolean) {
  const { pathname, search } = new URL(address, self.origin);
  const [href, url] = [pathname + search, self.origin + pathname + search];
  // The window that was focused last comes first.
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = windows.find((other) => other.frameType !== 'nested' && isOwnPage(new URL(other.url).pathname));
  if (!page) return self.clients.openWindow(url);
  await page.focus().catch(() => undefined);
  return (await askToOpen(page, href)) || page.navigate(url).catch(() => self.clients.openWindow(url));
}

/** Where the browser does not say which subscription it had, the page saves a new one at its next start. */
async function renew({ oldSubscription: old, newSubscription }: PushSubscriptionChangeEvent, gatewayUrl: string) {
  if (!old) return;
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(old.options));
  await fetch(gatewayUrl + RENEW_SUBSCRIPTION_PATH, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ old, subscription }),
  });
}

/** Shows push messages, and opens their screens in a window for which `isOwnPage` holds. */
export function handleNotifications(gatewayUrl: string, isOwnPage: (pathname: string) => boolean) {
  self.addEventListener('push', (event) => {
    const message = readMessage(event.data);
    if (message) event.waitUntil(show(message));
  });
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    const data = event.notification.data as { navigate?: string } | null;
    event.waitUntil(open(data?.navigate ?? self.registration.scope, isOwnPage));
  });
  self.addEventListener('pushsubscriptionchange', (event) => {
    event.waitUntil(renew(event, gatewayUrl).catch(() => undefined));
  });
}
