import type { Subscription } from '#contract/push/subscription-fields.ts';
import { defineEvent } from '#server/platform/events.ts';

/** A browser has replaced a subscription, which may be a member's or the staff's. `next` has been checked. */
export const subscriptionRenewed = defineEvent<{
  old: Subscription;
  next: Record<'endpoint' | 'p256dh' | 'auth', string>;
}>('push.subscriptionRenewed');
