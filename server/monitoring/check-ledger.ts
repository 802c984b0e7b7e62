import type { Db } from '#server/platform/db/database.ts';
import { DAILY, defineJob } from '#server/platform/jobs/job.ts';
import type { Services } from '#server/platform/services.ts';
import { HOUR_MS } from '#server/platform/time.ts';
import { reconcile } from '#server/play/reconcile.ts';
import type { CheckContext } from '#server/wallet/check-ledger.ts';
import { ledgerChecks } from './tables.ts';

/** A scheduled job also runs at each start, and a restart should not read the whole ledger again. */
const FRESH_FOR_MS = 20 * HOUR_MS;

export const lastLedgerCheck = async (db: Db) => (await db.select().from(ledgerChecks)).at(0);

export const describeProblems = (problems: string[]) => `The ledger does not add up. ${problems.join('; ')}.`;

/** Checks the ledger, and keeps the outcome for the metrics. */
export async function checkAndRecordLedger(context: CheckContext & Pick<Services, 'now'>) {
  const result = await reconcile(context);
  const outcome = { checkedAt: context.now(), brokenRules: result.problems.length };
  await context.db
    .insert(ledgerChecks)
    .values(outcome)
    .onConflictDoUpdate({ target: ledgerChecks.isLast, set: outcome });
  return result;
}

/** A fault is logged and not thrown, since a retry would only find it again. */
export const checkLedgerDaily = defineJob({
  name: 'monitoring.check-ledger',
  schedule: DAILY,
  async run(context) {
    const last = await lastLedgerCheck(context.db);
    if (last && context.now().getTime() - last.checkedAt.getTime() < FRESH_FOR_MS) return;
    const { problems } = await checkAndRecordLedger(context);
    if (problems.length > 0) context.logError(new Error(describeProblems(problems)), { job: checkLedgerDaily.name });
  },
});
