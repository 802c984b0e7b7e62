import { createFirebaseVerifier } from '#server/identity/mobile/firebase.ts';
import { createSocialClients } from '#server/identity/social/clients.ts';
import { workingFlags } from '#server/identity/working-flags.ts';
import { createReportLimit } from '#server/monitoring/app-reports/report-limits.ts';
import type { Secrets } from '#server/platform/config/secrets.ts';
import { loadEnvelopeKey } from '#server/platform/envelope/envelope-key.ts';
import { countSends } from '#server/platform/senders/count-sends.ts';
import { createMailSender } from '#server/platform/senders/mail-sender.ts';
import type { Outbox } from '#server/platform/senders/messages.ts';
import { createSmsSender } from '#server/platform/senders/sms-sender.ts';
import type { Services } from '#server/platform/services.ts';
import { loadVapid } from '#server/push/vapid.ts';
import { handlers, listeners, memberData } from './modules.ts';

/** Adds the outside services that the settings name. None of them is contacted until a call needs it. */
export async function createServices(
  base: Pick<
    Services,
    'config' | 'db' | 'now' | 'providers' | 'logError' | 'fileLogo' | 'renderPreview' | 'hurryJob' | 'meter' | 'release'
  >,
  { secrets, outbox, testMode }: { secrets: Secrets; outbox: Outbox | undefined; testMode: boolean },
): Promise<Services> {
  const { config } = base;
  const services = {
    ...base,
    fileConfig: config,
    listeners,
    idempotentWrites: Object.values(handlers).filter((handler) => 'writeKind' in handler),
    memberData,
    vapid: await loadVapid(base.db),
    sendSms: countSends(base.meter, 'sms', createSmsSender(config, secrets, outbox)),
    sendMail: countSends(base.meter, 'mail', createMailSender(config, secrets, outbox)),
    limitReports: createReportLimit(base.now),
    verifyFirebaseToken: createFirebaseVerifier(config, testMode, base),
    socialClients: createSocialClients(config, secrets),
  };
  return { ...services, flags: workingFlags(services), envelopeKey: await loadEnvelopeKey(base.db) };
}
