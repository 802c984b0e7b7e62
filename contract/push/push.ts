import * as v from 'valibot';
import { repeatableWrite, savedRead } from '../core/call-kinds.ts';
import type { Call } from '../core/call.ts';
import { NoInput } from '../core/fields.ts';
import { RENEW_SUBSCRIPTION_PATH } from './push-message.ts';
import { NewSubscription, NotificationLanguage, Subscription } from './subscription-fields.ts';
import { PUSH_TOPICS } from './topics.ts';

const PushSettings = v.object({
  /** The site's VAPID key, in Base64url. Empty when the site sends no notifications. */
  publicKey: v.string(),
  topics: v.object({ replies: v.boolean(), applications: v.boolean(), draws: v.boolean(), promotions: v.boolean() }),
  promotionsPerDay: v.number(),
  /** No promotion is sent between these hours of the brand's day. */
  quietHours: v.object({ from: v.number(), until: v.number() }),
});
export type PushSettings = v.InferOutput<typeof PushSettings>;

export const pushSettings = {
  ...savedRead,
  path: '/wps/push/settings',
  background: true,
  input: NoInput,
  output: PushSettings,
} satisfies Call;

/** It holds for all of the member's devices. A change to `promotions` is recorded as consent, or its withdrawal. */
export const choosePushTopic = {
  ...repeatableWrite,
  path: '/wps/push/topic',
  input: v.object({ topic: v.picklist(PUSH_TOPICS), isOn: v.boolean(), language: NotificationLanguage }),
  output: PushSettings,
} satisfies Call;

/** Ties the subscription to this session, in place of any member or session that had it. Logout deletes it. */
export const savePushSubscription = {
  ...repeatableWrite,
  path: '/wps/push/subscribe',
  background: true,
  input: NewSubscription,
  output: v.null(),
} satisfies Call;

// A worker has no token, and a session may have run out. So the subscription's own secrets are the proof.
const bySubscription = { ...repeatableWrite, access: 'public', alwaysOpen: true, output: v.null() } as const;

export const deletePushSubscription = {
  ...bySubscription,
  path: '/wps/push/unsubscribe',
  input: v.object({ subscription: Subscription }),
} satisfies Call;

/** For a subscription that the browser has replaced. It does nothing when `old` is not known. */
export const renewPushSubscription = {
  ...bySubscription,
  path: RENEW_SUBSCRIPTION_PATH,
  input: v.object({ old: Subscription, subscription: Subscription }),
} satisfies Call;
