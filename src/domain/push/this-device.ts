import type { RegisteredRouter } from '@tanstack/react-router';
import { millisecondsInSecond } from 'date-fns/constants';
import { atom } from 'jotai';
import { subscribeWithKey } from '#contract/push/browser-subscription.ts';
import type { OpenScreen } from '#contract/push/push-message.ts';
import { deletePushSubscription, pushSettings, savePushSubscription } from '#contract/push/push.ts';
import type { Subscription } from '#contract/push/subscription-fields.ts';
import { send } from '#src/data/client.ts';
import { languageAtom } from '#src/data/context.ts';
import { store } from '#src/lib/store.ts';
import { waitAtMost } from '#src/lib/timing.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { onForeground } from '#src/platform/page-activity.ts';
import { settings } from '#src/platform/settings.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import { workerContainer } from '#src/platform/worker-bridge.ts';
import type { Session } from '../session/session-record.ts';
import { sessionAtom, waitForSession } from '../session/session.ts';

// The device stores two things. `push-owner` names the member who asked for notifications, and a logout removes it.
// `push` says what the gateway was last told, and stays for as long as the browser may hold a subscription.

/** On a first visit the worker may still be installing. */
const WORKER_TIMEOUT_MS = 60 * millisecondsInSecond;

export const canPush = () =>
  Boolean(workerContainer) && settings.worker && 'PushManager' in window && 'Notification' in window;

const readState = () => ({
  owner: deviceStorage.get('push-owner'),
  permission: canPush() ? Notification.permission : undefined,
});

export const pushStateAtom = atom(readState());
const updateState = () => store.set(pushStateAtom, readState());

// Another tab changes the owner, and the browser's settings change the permission.
pushStateAtom.onMount = () => {
  updateState();
  addEventListener('storage', updateState);
  const stop = onForeground(updateState);
  return () => {
    removeEventListener('storage', updateState);
    stop();
  };
};

let queue: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>) {
  const done = queue.then(work).finally(updateState);
  queue = done.catch(() => undefined);
  return done;
}

const isCurrent = ({ loginId }: Session) => store.get(sessionAtom)?.loginId === loginId;

/** It holds the date, since the gateway forgets a device that it has not heard from for long. */
const stampOf = ({ loginId }: Session, subscription: PushSubscription | null | undefined) =>
  [loginId, store.get(languageAtom).code, new Date().toDateString(), subscription?.endpoint].join();

async function subscribe(session: Session, publicKey: string) {
  const registration = workerContainer && (await waitAtMost(workerContainer.ready, WORKER_TIMEOUT_MS));
  if (!registration) throw new Error('The worker is not active.');
  deviceStorage.set('push', 'unsaved');
  const subscription = await subscribeWithKey<PushSubscription>(registration.pushManager, publicKey);
  if (!isCurrent(session)) return;
  const stamp = stampOf(session, subscription);
  await send(savePushSubscription, {
    subscription: subscription.toJSON() as Subscription,
    language: store.get(languageAtom).code,
    origin: location.origin,
  });
  deviceStorage.set('push', stamp);
}

/** Either side is enough to stop the messages, so this works offline too. If both fail, it is tried again later. */
async function unsubscribe() {
  deviceStorage.set('push-owner', undefined);
  updateState();
  const registration = await workerContainer?.getRegistration();
  const shown = await registration?.getNotifications().catch(() => []);
  for (const notification of shown ?? []) notification.close();
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) {
    const told = send(deletePushSubscription, { subscription: subscription.toJSON() as Subscription });
    await Promise.any([told, subscription.unsubscribe()]);
  }
  deviceStorage.set('push', undefined);
}

/** A session that has only run out keeps its notifications. A logout ends them, and so does anyone else's login. */
async function reconcile() {
  if (!deviceStorage.get('push')) return;
  const session = await waitForSession();
  const { owner, permission } = readState();
  if (!owner || permission !== 'granted' || (session && session.userName !== owner)) return unsubscribe();
  if (!session || session.firstTimeLogin) return;
  const subscription = await (await workerContainer?.getRegistration())?.pushManager.getSubscription();
  if (stampOf(session, subscription) === deviceStorage.get('push')) return;
  const { publicKey } = await send(pushSettings, {});
  if (publicKey) await subscribe(session, publicKey);
}

let isFollowing = false;

/** Keeps the gateway's copy of the subscription true, and opens the screen of a notification that is tapped. */
export function followPush(router: RegisteredRouter) {
  if (isFollowing || !canPush()) return;
  isFollowing = true;
  workerContainer?.addEventListener('message', ({ data, ports }: MessageEvent<Partial<OpenScreen> | null>) => {
    if (data?.type !== 'open-screen') return;
    ports[0]?.postMessage(true);
    void router.navigate({ href: data.href });
  });
  const check = () => void inTurn(reconcile).catch(() => undefined);
  for (const cause of [sessionAtom, languageAtom]) store.sub(cause, check);
  store.sub(connectivityAtom, () => store.get(connectivityAtom) === 'online' && check());
  onForeground(check);
  check();
}

/** Call it straight from a tap, or Safari refuses to ask. Resolves with whether the member has allowed it. */
export async function turnOnPush(router: RegisteredRouter, publicKey: string) {
  const session = store.get(sessionAtom);
  const permission = await Notification.requestPermission();
  updateState();
  if (!session || permission !== 'granted') return false;
  followPush(router);
  await inTurn(async () => {
    await subscribe(session, publicKey);
    if (isCurrent(session)) deviceStorage.set('push-owner', session.userName);
  });
  return true;
}

export const turnOffPush = () => inTurn(unsubscribe);
