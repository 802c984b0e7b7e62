import { sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';
import { SCHEDULER_QUEUE } from './create-queues.ts';
import { jobRuns } from './tables.ts';

interface QueueStatus {
  name: string;
  schedule: string | null;
  isRunning: boolean;
  /** Counts the runs that wait for a retry too. */
  waiting: number;
  /** Why the first ten of those failed. */
  retrying: string[];
}

const QUEUES = sql`
  select name, cron as schedule,
    exists(select from pgboss.job where name = queue.name and state = 'active') as "isRunning",
    (select count(*)::int from pgboss.job where name = queue.name and state < 'active') as waiting,
    array(
      select coalesce(output->>'message', 'Its gateway stopped answering.') from pgboss.job
      where name = queue.name and state = 'retry' order by created_on limit 10
    ) as retrying
  from pgboss.queue left join pgboss.schedule using (name)
  where name <> ${SCHEDULER_QUEUE} order by name`;

/** Each job with its pending runs, its last run and its last failure. */
export async function listJobs(db: Db) {
  const runs = new Map((await db.select().from(jobRuns)).map((run) => [run.name, run]));
  return (await rowsOf<QueueStatus>(db, QUEUES)).map((queue) => {
    const run = runs.get(queue.name);
    return {
      ...queue,
      lastRun: run ? { at: run.lastRunAt.toISOString(), ms: run.lastRunMs } : null,
      lastFailure: run?.lastFailureAt ? { at: run.lastFailureAt.toISOString(), message: run.lastFailure } : null,
    };
  });
}

const DUE_RUNS = sql`
  select queue.name, count(job.id)::int as count,
    coalesce(extract(epoch from now() - min(start_after)), 0)::int as "waitSeconds"
  from pgboss.queue left join pgboss.job on job.name = queue.name and state < 'active' and start_after <= now()
  where queue.name <> ${SCHEDULER_QUEUE} group by queue.name`;

/** For each job, the runs that are due and have not begun, and how long the oldest has waited. */
export const listDueRuns = (db: Db) => rowsOf<{ name: string; count: number; waitSeconds: number }>(db, DUE_RUNS);
