import { i18n } from '@lingui/core';
import { useLingui } from '@lingui/react';
import { useEffect } from 'react';
import { subscribeWithKey } from '#contract/push/browser-subscription.ts';
import type { Subscription } from '#contract/push/subscription-fields.ts';
import { staffPushSettings, staffSubscribeToChats, staffUnsubscribeFromChats } from '#contract/staff/push.ts';
import { ask } from '../calls/client.ts';
import { ownRegistration, registerWorker, workers } from '../worker.ts';

/** Holds the id of the staff account that asked to be told in this browser. */
const OWNER_KEY = 'office-push';

export const canPush = () => Boolean(workers) && 'PushManager' in window && 'Notification' in window;

export const isToldOfChats = (staffId: string) =>
  canPush() && Notification.permission === 'granted' && localStorage.getItem(OWNER_KEY) === staffId;

async function activeRegistration() {
  const registration = await registerWorker();
  const worker = registration?.active ? undefined : (registration?.installing ?? registration?.waiting);
  while (worker && !registration?.active && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (!registration?.active) throw new Error('The worker is not active.');
  return registration;
}

async function subscribe(publicKey: string) {
  const made = await subscribeWithKey<PushSubscription>((await activeRegistration()).pushManager, publicKey);
  const subscription = made.toJSON() as Subscription;
  await ask(staffSubscribeToChats, { subscription, language: i18n.locale, origin: location.origin });
}

/** Call it straight from a tap, or Safari refuses to ask. */
export async function turnOn(staffId: string, publicKey: string) {
  if ((await Notification.requestPermission()) !== 'granted') return;
  await subscribe(publicKey);
  localStorage.setItem(OWNER_KEY, staffId);
}

/** Ends the browser's side. A logout has ended the gateway's, and otherwise the push service tells it. */
export async function forgetSubscription() {
  if (!localStorage.getItem(OWNER_KEY)) return;
  localStorage.removeItem(OWNER_KEY);
  const registration = await ownRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) notification.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

export async function turnOff() {
  await ask(staffUnsubscribeFromChats, {});
  await forgetSubscription().catch(console.warn);
}

async function reconcile(staffId: string) {
  if (!isToldOfChats(staffId)) return forgetSubscription();
  const { publicKey } = await ask(staffPushSettings, {});
  if (publicKey) await subscribe(publicKey);
}

/** Moves the subscription to each new session and language of its owner, and ends it when someone else logs in. */
export function useFollowSubscription(staffId: string | undefined) {
  const { locale } = useLingui().i18n;
  useEffect(() => {
    if (staffId) reconcile(staffId).catch(console.warn);
  }, [staffId, locale]);
}
