import { lte } from 'drizzle-orm';
import { captchas } from './captcha/tables.ts';
import { payContracts } from './contracts/pay.ts';
import { rateLimits } from './limits/tables.ts';
import { closeOldTrials } from './members/trials.ts';
import { smsCodes } from './mobile/tables.ts';
import { temporaryPasswords } from './passwords/tables.ts';
import { eraseHeldNumbers } from './security/close-account.ts';
import type { Services } from './services.ts';
import { deleteEndedSessions } from './sessions/sessions.ts';
import { socialLogins } from './social/tables.ts';

/** Removes what has expired, and pays the contracts that are due. Replicas may run it at once. Game tokens go with their sessions. */
export async function cleanUp(services: Services) {
  for (const table of [captchas, rateLimits, smsCodes, temporaryPasswords, socialLogins]) {
    await services.db.delete(table).where(lte(table.expiresAt, services.now()));
  }
  await deleteEndedSessions(services);
  await closeOldTrials(services);
  await eraseHeldNumbers(services);
  await payContracts(services);
}
