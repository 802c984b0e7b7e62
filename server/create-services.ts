import type { Secrets } from './config/secrets.ts';
import { loadEnvelopeKey } from './envelope/envelope-key.ts';
import { createMailSender } from './messaging/mail-sender.ts';
import type { Outbox } from './messaging/messages.ts';
import { createSmsSender } from './messaging/sms-sender.ts';
import { createFirebaseVerifier } from './mobile/firebase.ts';
import type { Services } from './services.ts';
import { createSocialClients } from './social/clients.ts';
import { workingFlags } from './system/flags.ts';

/** Adds the outside services that the settings name. None of them is contacted until a call needs it. */
export async function createServices(
  base: Pick<Services, 'config' | 'db' | 'now' | 'providers' | 'logError'>,
  { secrets, outbox, testMode }: { secrets: Secrets; outbox: Outbox | undefined; testMode: boolean },
): Promise<Services> {
  const { config } = base;
  const services = {
    ...base,
    sendSms: createSmsSender(config, secrets, outbox),
    sendMail: createMailSender(config, secrets, outbox),
    verifyFirebaseToken: createFirebaseVerifier(config, testMode, base),
    socialClients: createSocialClients(config, secrets),
  };
  return { ...services, flags: workingFlags(services), envelopeKey: await loadEnvelopeKey(base.db) };
}
