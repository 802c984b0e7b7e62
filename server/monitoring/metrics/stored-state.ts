import { setTimeout as delay } from 'node:timers/promises';
import type { Registry } from 'prom-client';
import { lastBackupAt } from '#server/platform/backup/last-backup.ts';
import type { Db } from '#server/platform/db/database.ts';
import { listDueRuns } from '#server/platform/jobs/job-status.ts';
import { jobRuns } from '#server/platform/jobs/tables.ts';
import { SECOND_MS } from '#server/platform/time.ts';
import { lastLedgerCheck } from '../check-ledger.ts';
import { gaugesIn, type Sample } from './gauge.ts';

const TIMEOUT_MS = 2 * SECOND_MS;

// One after another, so that a scrape takes one connection.
const readState = async (db: Db) => ({
  runs: await db.select().from(jobRuns),
  due: await listDueRuns(db),
  ledger: await lastLedgerCheck(db),
  backupAt: await lastBackupAt(db),
});
type State = Awaited<ReturnType<typeof readState>>;

const timestamp = (moment: Date | null | undefined) => (moment?.getTime() ?? 0) / SECOND_MS;

/**
 * Adds the gauges that come from the database, and so are the same on every replica. Gives the function that refreshes
 * them. While the database fails they keep their last values, so that an alert does not end for want of an answer.
 */
export function watchStoredState(registry: Registry, db: Db) {
  let state: State | undefined;
  let reading: Promise<boolean> | undefined;
  let isUp = false;

  const gauge = gaugesIn(registry);
  const stored = (name: string, help: string, read: (known: State) => Sample[], labelNames?: string[]) =>
    gauge(name, help, () => (state ? read(state) : []), labelNames);

  gauge('lantern_database_up', 'Whether the database answered this scrape in time.', () => [[Number(isUp)]]);
  stored(
    'lantern_job_last_run_timestamp_seconds',
    'When the last run of a job began.',
    ({ runs }) => runs.map(({ name, lastRunAt }) => [timestamp(lastRunAt), { name }]),
    ['name'],
  );
  stored(
    'lantern_job_last_run_failed',
    'Whether the last run of a job failed.',
    ({ runs }) =>
      runs.map(({ name, lastRunAt, lastFailureAt }) => [
        Number(timestamp(lastFailureAt) === timestamp(lastRunAt)),
        { name },
      ]),
    ['name'],
  );
  stored(
    'lantern_job_runs_due',
    'Runs of a job that are due, and have not begun.',
    ({ due }) => due.map(({ name, count }) => [count, { name }]),
    ['name'],
  );
  stored(
    'lantern_job_wait_seconds',
    'How long the oldest due run of a job has waited.',
    ({ due }) => due.map(({ name, waitSeconds }) => [waitSeconds, { name }]),
    ['name'],
  );
  stored('lantern_ledger_check_timestamp_seconds', 'When the last check of the ledger ended, or 0.', ({ ledger }) => [
    [timestamp(ledger?.checkedAt)],
  ]);
  stored('lantern_ledger_broken_rules', 'How many rules the last check found broken.', ({ ledger }) =>
    ledger ? [[ledger.brokenRules]] : [],
  );
  stored('lantern_backup_timestamp_seconds', 'The moment that the last backup shows, or 0.', ({ backupAt }) => [
    [timestamp(backupAt)],
  ]);

  return async function refresh() {
    // Scrapes share a read, so that they do not pile up on a database that hangs.
    reading ??= readState(db)
      .then(
        (fresh) => Boolean((state = fresh)),
        () => false,
      )
      .finally(() => (reading = undefined));
    isUp = await Promise.race([reading, delay(TIMEOUT_MS, false, { ref: false })]);
  };
}
