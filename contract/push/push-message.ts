// The workers import this file, so it imports nothing.

/** A Declarative Web Push message. Safari shows it by itself, and a worker shows it in other browsers. */
export interface PushMessage {
  web_push: 8030;
  notification: {
    title: string;
    body: string;
    lang: string;
    /** The absolute address that a tap opens. */
    navigate: string;
    icon: string;
    /** A notification replaces an earlier one with the same tag. */
    tag: string;
    /** Safari 18.4 reads the badge here, and the standard has it at the top. */
    app_badge: number;
  };
  app_badge: number;
}

/** What a worker posts to an open page after a tap on a notification. The page answers on the message's port. */
export interface OpenScreen {
  type: 'open-screen';
  href: string;
}

export const RENEW_SUBSCRIPTION_PATH = '/wps/push/renew';
