import type { Handlers } from '#server/platform/http/handlers.ts';
import { deleteSubscriptions, isSubscription, renewSubscription, saveSubscription } from './subscriptions.ts';
import { pushSubscriptions } from './tables.ts';
import { chooseTopic, memberSettings } from './topics.ts';

export const handlers = {
  pushSettings: (_, context) => memberSettings(context, context.member.id),

  async choosePushTopic(input, context) {
    await chooseTopic(context, context.member.id, input);
    return memberSettings(context, context.member.id);
  },

  async savePushSubscription(input, context) {
    await saveSubscription(context, input);
    return null;
  },

  async deletePushSubscription({ subscription }, { db }) {
    await deleteSubscriptions(db, isSubscription(pushSubscriptions, subscription));
    return null;
  },

  async renewPushSubscription({ old, subscription }, context) {
    await renewSubscription(context, old, subscription);
    return null;
  },
} satisfies Partial<Handlers>;
