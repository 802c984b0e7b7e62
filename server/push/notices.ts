import type { PushTopic } from '#contract/push/topics.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#server/platform/time.ts';
import type { Texts } from '#server/platform/texts.ts';
import type { Notification } from './send-push.ts';
import type { NoticeKind } from './tables.ts';

export const Priority = { personal: 0, manyReaders: 1, promotion: 2 } as const;

export const INBOX_PATH = '/m/webEmail';

interface Notice {
  topic: PushTopic;
  priority: number;
  urgency: Notification['urgency'];
  /** After this long it is no longer worth showing. */
  lifetimeMs: number;
  delayMs?: number;
  /** A member on a break hears only of their dealings with staff. */
  skipsBreaks?: boolean;
  /** It shows on a locked screen, so it says that something has happened, and never what. */
  text: (i18n: Texts) => string;
  path: (subject: string) => string;
}

const personal = { priority: Priority.personal, urgency: 'normal', lifetimeMs: 3 * DAY_MS } as const;
const ofRaffle = { ...personal, topic: 'draws', priority: Priority.manyReaders, skipsBreaks: true } as const;

export const NOTICES: Record<NoticeKind, Notice> = {
  reply: {
    ...personal,
    topic: 'replies',
    urgency: 'high',
    text: (i18n) => i18n._('Support has answered you.'),
    path: () => '/m/chat',
  },
  message: {
    ...personal,
    topic: 'replies',
    text: (i18n) => i18n._('You have a new message from our staff.'),
    path: () => INBOX_PATH,
  },
  application: {
    ...personal,
    topic: 'applications',
    text: (i18n) => i18n._('Your application has been reviewed.'),
    path: () => INBOX_PATH,
  },
  raffle: {
    ...ofRaffle,
    text: (i18n) => i18n._('A raffle that you entered has been drawn.'),
    path: (id) => `/m/activityDetail?id=${encodeURIComponent(id)}`,
  },
  raffleCancelled: {
    ...ofRaffle,
    text: (i18n) => i18n._('A raffle that you entered was cancelled'),
    path: () => INBOX_PATH,
  },
  draw: {
    ...personal,
    topic: 'draws',
    lifetimeMs: 6 * HOUR_MS,
    // Long enough to see whether the member is still in the app, and has the result already.
    delayMs: 2 * MINUTE_MS,
    skipsBreaks: true,
    text: (i18n) => i18n._('A draw that you entered has been made.'),
    path: () => '/m/gameRecord',
  },
  promotion: {
    topic: 'promotions',
    priority: Priority.promotion,
    urgency: 'low',
    lifetimeMs: DAY_MS,
    skipsBreaks: true,
    text: (i18n) => i18n._('There is a new promotion in your inbox.'),
    path: () => INBOX_PATH,
  },
};
