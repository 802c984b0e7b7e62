import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Database } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';
import type { Services } from '../services.ts';
import { MINUTE_MS, SECOND_MS } from '../time.ts';
import { bossOn, createScheduler } from './boss.ts';
import type { Job } from './job.ts';
import { expireAllLeases } from './lease.ts';
import { uniqueRunOptions } from './queue.ts';
import { runQueue } from './run-job.ts';

const POLL_INTERVAL_MS = 5 * SECOND_MS;
const STOP_TIMEOUT_MS = 5 * SECOND_MS;
// A job's statement may take long, and a lost connection must still not stop the job for good.
const STATEMENT_TIMEOUT_MS = 5 * MINUTE_MS;
// The rest of the database's connections are left to requests.
const JOBS_AT_ONCE = 3;

// One query for all queues, where pg-boss's own workers would each poll theirs.
const QUEUE_STATES = sql`
  select name, bool_or(state = 'active') as "isActive",
    bool_or(state = 'active' and started_on + expire_in < now()) as "isAbandoned"
  from pgboss.job where state <= 'active' and start_after <= now() group by name`;

/** Runs the queued jobs in this process, from `start` until `stop`. */
export function createJobRunner(services: Services, database: Database, jobs: readonly Job[]) {
  const { db, logError } = services;
  const stopping = new AbortController();
  const context = {
    ...services,
    db: database.withTimeout(STATEMENT_TIMEOUT_MS),
    signal: stopping.signal,
    stopping: stopping.signal,
  };
  const scheduler = createScheduler(db, logError);
  const limit = pLimit(JOBS_AT_ONCE);
  const running = new Map<Job, Promise<unknown>>();
  let polling: Promise<unknown> | undefined;

  /** Starts the jobs that have a due run, and returns their number. It does not wait for them. */
  async function startDueJobs(among = jobs) {
    const queues = await rowsOf<{ name: string; isActive: boolean; isAbandoned: boolean }>(db, QUEUE_STATES);
    if (queues.some(({ isAbandoned }) => isAbandoned)) await bossOn(db).expire();
    const due = among.filter(
      (job) => !running.has(job) && queues.some(({ name, isActive }) => name === job.name && !isActive),
    );
    for (const job of due) {
      const ended = limit(runQueue, db, context, job)
        .catch((error: unknown) => logError(error, { job: job.name }))
        .finally(() => running.delete(job));
      running.set(job, ended);
    }
    return due.length;
  }

  /** pg-boss does not make up for a time at which no gateway was running, so each scheduled job is also queued at once. */
  async function startSchedules() {
    const scheduled = jobs.flatMap((job) =>
      job.schedule ? [{ name: job.name, cron: job.schedule, options: uniqueRunOptions(job) }] : [],
    );
    for (const { name } of await scheduler.getSchedules()) {
      if (!scheduled.some((job) => job.name === name)) await scheduler.unschedule(name);
    }
    for (const { name, cron, options } of scheduled) await scheduler.schedule(name, cron, undefined, options);
    await scheduler.insert(scheduled.map(({ name, options }) => ({ name, ...options })));
    await scheduler.start();
  }

  const runningJobsEnded = () => Promise.all(running.values());

  async function poll() {
    while (!context.signal.aborted) {
      await startDueJobs().catch(logError);
      await delay(POLL_INTERVAL_MS, undefined, { signal: context.signal }).catch(() => {});
    }
  }

  return {
    context,
    jobs,
    startDueJobs,
    hurry: (name: string) => void startDueJobs(jobs.filter((job) => job.name === name)).catch(logError),
    runningJobsEnded,
    async start() {
      if (database.isEmbedded) await expireAllLeases(db);
      await startSchedules();
      polling = poll();
    },
    /** Interrupts the running jobs. One that does not stop in time is retried when its lease has run out. */
    async stop() {
      stopping.abort();
      const stopped = Promise.all([scheduler.stop({ graceful: false }), polling, runningJobsEnded()]);
      await Promise.race([stopped.catch(logError), delay(STOP_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
