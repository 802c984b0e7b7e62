import type { Db } from '../db/database.ts';
import { describeError } from '../operator-error.ts';
import { SECOND_MS } from '../time.ts';
import { bossOn } from './boss.ts';
import type { Job, JobContext } from './job.ts';
import { holdLease, releaseLease, type Run } from './lease.ts';
import { jobRuns } from './tables.ts';

/** Runs a job and records the outcome. A failure is logged and its message returned. Throws when it is interrupted. */
export async function runAndRecord(context: JobContext, job: Job, payload?: unknown): Promise<string | undefined> {
  const { db, now, signal, logError } = context;
  const [lastRunAt, startedAt] = [now(), performance.now()];
  let failure;
  try {
    // `sendJob` has matched the payload to the job.
    await job.run(context, payload as never);
  } catch (error) {
    signal.throwIfAborted();
    logError(error, { job: job.name });
    failure = describeError(error) + (payload ? ` ${JSON.stringify(payload)}` : '');
  }
  const outcome = {
    lastRunAt,
    lastRunMs: Math.round(performance.now() - startedAt),
    ...(failure !== undefined && { lastFailureAt: lastRunAt, lastFailure: failure }),
  };
  context.meter?.job(job.name, failure === undefined ? 'ok' : 'failed', outcome.lastRunMs / SECOND_MS);
  await db
    .insert(jobRuns)
    .values({ name: job.name, ...outcome })
    .onConflictDoUpdate({ target: jobRuns.name, set: outcome });
  return failure;
}

async function runUnderLease(queueDb: Db, context: JobContext, job: Job, run: Run) {
  const boss = bossOn(queueDb);
  const lease = holdLease(queueDb, run, context.signal, context.logError);
  try {
    context.signal.throwIfAborted();
    const message = await runAndRecord({ ...context, signal: lease.signal }, job, run.data ?? undefined);
    // A job may return early on the signal, with its work half done.
    lease.signal.throwIfAborted();
    // A finished run is deleted, so that the queues hold only pending work and its id can be used again.
    if (message === undefined || run.retryCount >= run.retryLimit) await boss.deleteJob(job.name, run.id);
    else await boss.fail(job.name, run.id, { message });
  } catch (error) {
    if (!context.signal.aborted) throw error;
    await releaseLease(queueDb, run);
  } finally {
    lease.end();
  }
}

/** Works through the due runs of one job. pg-boss hands out none while another replica has one active. */
export async function runQueue(queueDb: Db, context: JobContext, job: Job) {
  while (!context.signal.aborted) {
    const [run] = await bossOn(queueDb).fetch(job.name, { includeMetadata: true });
    if (!run) return;
    await runUnderLease(queueDb, context, job, run);
  }
}
