import * as v from 'valibot';
import { text } from '../core/fields.ts';

const Key = v.pipe(text(128), v.regex(/^[\w-]+={0,2}$/));

/** As the browser's `PushSubscription.toJSON()` gives it. */
export const Subscription = v.object({ endpoint: text(2048), keys: v.object({ p256dh: Key, auth: Key }) });
export type Subscription = v.InferOutput<typeof Subscription>;

export const NotificationLanguage = v.pipe(v.string(), v.toLowerCase(), v.regex(/^[a-z-]{2,8}$/));

export const NewSubscription = v.object({
  subscription: Subscription,
  language: NotificationLanguage,
  /** The page's origin, which a tap on a notification opens. The default is the site's own. */
  origin: v.optional(v.pipe(text(256), v.regex(/^https?:\/\/[a-z\d.:[\]-]+$/), v.url())),
});
export type NewSubscription = v.InferOutput<typeof NewSubscription>;
