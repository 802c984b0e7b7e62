import { lt } from 'drizzle-orm';
import { KEPT_DAYS } from '#contract/monitoring/measures.ts';
import { deleteInBatches } from '#server/platform/jobs/batches.ts';
import { DAILY, defineJob } from '#server/platform/jobs/job.ts';
import type { Services } from '#server/platform/services.ts';
import { addDays, dayIn } from '#server/platform/time.ts';
import { appErrors, appMeasures } from '../tables.ts';

export const firstKeptDay = ({ config, now }: Services) => addDays(dayIn(config.brand.timeZone, now()), 1 - KEPT_DAYS);

export const deleteOldReports = defineJob({
  name: 'monitoring.delete-old-reports',
  schedule: DAILY,
  async run(context) {
    await deleteInBatches(context, appMeasures, lt(appMeasures.day, firstKeptDay(context)));
    await deleteInBatches(context, appErrors, lt(appErrors.lastDay, firstKeptDay(context)));
  },
});
