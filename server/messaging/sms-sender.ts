import type { Config } from '../config/schema.ts';
import { secretFor, type Secrets } from '../config/secrets.ts';
import { SEND_TIMEOUT_MS, type Outbox, type Sender, type Sms } from './messages.ts';

/** A provider in Twilio's style, or else the outbox, or else nothing. */
export function createSmsSender({ sms }: Config, secrets: Secrets, outbox?: Outbox): Sender<Sms> | undefined {
  if (!sms) return outbox && (async (message) => outbox({ channel: 'sms', ...message }));
  const credentials = Buffer.from(`${sms.account}:${secretFor('sms', secrets, 'SMS_AUTH_TOKEN')}`).toString('base64');
  return async ({ to, text }) => {
    const response = await fetch(sms.url, {
      method: 'POST',
      headers: { Authorization: `Basic ${credentials}` },
      body: new URLSearchParams({ To: to, From: sms.from, Body: text }),
      redirect: 'error',
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    // The body is left out of the log: providers quote the number and the message in it.
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The SMS provider answered ${response.status}`);
  };
}
