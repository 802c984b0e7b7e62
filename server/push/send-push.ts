import { encrypt } from 'web-push';
import { APP_ICON_PATH } from '#contract/site/app-settings.ts';
import type { PushMessage } from '#contract/push/push-message.ts';
import { languageOption } from '#server/platform/config/languages.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { describeError } from '#server/platform/operator-error.ts';
import type { Services } from '#server/platform/services.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#server/platform/time.ts';
import { isKnownEndpoint } from './check-subscription.ts';

const TIMEOUT_MS = 10 * SECOND_MS;
export const MAX_ATTEMPTS = 8;
const LONGEST_PAUSE_MS = 7 * DAY_MS;

export type Device = Record<'endpoint' | 'p256dh' | 'auth' | 'origin' | 'language', string>;

export interface Notification {
  title: string;
  body: string;
  path: string;
  tag: string;
  badge: number;
  urgency: 'low' | 'normal' | 'high';
  /** The push service drops the message if it has not reached the device by then. */
  expiresAt: Date;
}

export type PushOutcome =
  | { result: 'sent' }
  /** The subscription no longer exists. */
  | { result: 'gone' }
  | { result: 'failed'; problem: string }
  | { result: 'retry'; at: Date };

function messageFor({ origin, language }: Device, { title, body, path, tag, badge }: Notification): PushMessage {
  const [navigate, icon, lang] = [origin + path, origin + APP_ICON_PATH, languageOption(language).tag];
  return {
    web_push: 8030,
    notification: { title, body, lang, navigate, icon, tag, app_badge: badge },
    app_badge: badge,
  };
}

/** Apple refuses a contact on localhost. The last choice is for a site that is being tried out. */
const contactOf = ({ push, site }: Config, { origin }: Device) =>
  push.contact ?? [site.publicUrl, origin].find((url) => url?.startsWith('https:')) ?? 'mailto:push@example.com';

/** `Retry-After` is a number of seconds or a date. Gives 0 when it is neither. */
function askedPauseMs(header: string, now: Date) {
  const pause = /^\d+$/.test(header) ? Number(header) * SECOND_MS : Date.parse(header) - now.getTime();
  return Math.min(pause || 0, LONGEST_PAUSE_MS);
}

async function handOver(
  { config, vapid, now }: Services,
  device: Device,
  notification: Notification,
  attempts: number,
): Promise<PushOutcome> {
  const service = new URL(device.endpoint).origin;
  const failed = (what: string): PushOutcome => ({ result: 'failed', problem: `${service} ${what}` });
  function retry(what: string, askedMs = 0): PushOutcome {
    if (attempts + 1 >= MAX_ATTEMPTS) return failed(`${what}, at the last of ${MAX_ATTEMPTS} tries`);
    return { result: 'retry', at: new Date(now().getTime() + Math.max(askedMs, MINUTE_MS * 2 ** attempts)) };
  }
  if (!isKnownEndpoint(config, device.endpoint)) return failed('is no longer among push.hosts');
  try {
    const payload = JSON.stringify(messageFor(device, notification));
    const { status, headers, body } = await fetch(device.endpoint, {
      method: 'POST',
      headers: {
        Authorization: vapid.authorization(service, contactOf(config, device)),
        'Content-Encoding': 'aes128gcm',
        'Content-Type': 'application/octet-stream',
        TTL: String(Math.max(0, Math.floor((notification.expiresAt.getTime() - now().getTime()) / SECOND_MS))),
        Urgency: notification.urgency,
      },
      body: new Uint8Array(encrypt(device.p256dh, device.auth, payload, 'aes128gcm').cipherText),
      // A redirect could lead to a host that is not listed.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await body?.cancel().catch(() => {});
    if (status >= 200 && status < 300) return { result: 'sent' };
    if (status === 404 || status === 410) return { result: 'gone' };
    // Microsoft's service answers 406 to a sender that is too fast.
    if (status < 500 && ![406, 408, 429].includes(status)) return failed(`answered ${status}`);
    return retry(`answered ${status}`, askedPauseMs(headers.get('Retry-After') ?? '', now()));
  } catch (error) {
    return retry(`gave no answer (${describeError(error)})`);
  }
}

/** Hands one notification to its push service. `attempts` is how often that has been tried before. It never rejects. */
export async function sendPush(services: Services, device: Device, notification: Notification, attempts: number) {
  const outcome = await handOver(services, device, notification, attempts);
  services.meter?.send('push', outcome.result);
  return outcome;
}

/** Logs each problem once, so that a broadcast cannot flood the log. */
export function problemLog({ logError }: Services) {
  const logged = new Set<string>();
  return (outcome: PushOutcome) => {
    if (outcome.result !== 'failed' || logged.has(outcome.problem)) return;
    logged.add(outcome.problem);
    logError(new Error(`A notification was not sent: ${outcome.problem}.`));
  };
}
