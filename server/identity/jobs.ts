import { and, eq, isNull, lt, lte, not, or } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { deleteInBatches } from '#server/platform/jobs/batches.ts';
import { DAILY, defineJob, HOURLY } from '#server/platform/jobs/job.ts';
import { addDays, dayIn } from '#server/platform/time.ts';
import { captchas } from './captcha/tables.ts';
import { smsCodes } from './mobile/tables.ts';
import { temporaryPasswords } from './passwords/tables.ts';
import { hasEnded } from './sessions/sessions.ts';
import { sessions } from './sessions/tables.ts';
import { socialLogins } from './social/tables.ts';
import { memberVisits } from './visits/tables.ts';

const VISIT_RETENTION_DAYS = 90;

// Every read ignores expired rows, so deleting them can wait.

const deleteExpired = (name: string, table: PgTable & { expiresAt: AnyPgColumn }) =>
  defineJob({
    name: `identity.delete-expired-${name}`,
    schedule: HOURLY,
    run: (context) => deleteInBatches(context, table, lte(table.expiresAt, context.now())),
  });

export const jobs = [
  deleteExpired('captchas', captchas),
  deleteExpired('codes', smsCodes),
  deleteExpired('temporary-passwords', temporaryPasswords),
  deleteExpired('social-logins', socialLogins),
  defineJob({
    name: 'identity.delete-ended-sessions',
    schedule: HOURLY,
    run(context) {
      const isFree = or(isNull(sessions.keptUntil), lte(sessions.keptUntil, context.now()));
      return deleteInBatches(context, sessions, and(hasEnded(context), isFree));
    },
  }),
  defineJob({
    name: 'identity.delete-old-visits',
    schedule: DAILY,
    run(context) {
      const { day, device, countedAs, isInstall } = memberVisits;
      const oldestKept = addDays(dayIn(context.config.brand.timeZone, context.now()), -VISIT_RETENTION_DAYS);
      // The visit that was an install stays, or the member's next one would count as an install again.
      return deleteInBatches(context, memberVisits, and(lt(day, oldestKept), not(isInstall), eq(countedAs, device)));
    },
  }),
];
