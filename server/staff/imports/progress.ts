import type { Context } from 'hono';
import { and, eq, inArray } from 'drizzle-orm';
import type { ImportProgress } from '#contract/staff/import-fields.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { JobContext } from '#server/platform/jobs/job.ts';
import type { Services } from '#server/platform/services.ts';
import { isOfficeOpen } from '../calls/office-host.ts';
import { imports, type ImportRow } from './tables.ts';

const STORE_EVERY_MS = 300;

const inThisProcess = new Map<string, ImportProgress>();

/** The import was changed or discarded while its job ran. */
export class Superseded extends Error {}

export const isStillAsked = ({ id, revision }: ImportRow) =>
  and(eq(imports.id, id), eq(imports.revision, revision), inArray(imports.state, ['checking', 'applying']));

/**
 * Keeps a job's progress in memory, and in the import's row for other replicas. `report` throws once the work is no longer
 * wanted, which is how it is stopped.
 */
export function trackProgress({ db, signal, logError }: JobContext, row: ImportRow) {
  let isSuperseded = false;
  let storing: Promise<unknown> | undefined;
  let storedAt = -Infinity;

  async function store(progress: ImportProgress) {
    const stored = await db.update(imports).set({ progress }).where(isStillAsked(row)).returning({ id: imports.id });
    isSuperseded = stored.length === 0;
  }

  return {
    report(this: void, progress: ImportProgress) {
      signal.throwIfAborted();
      if (isSuperseded) throw new Superseded();
      inThisProcess.set(row.id, progress);
      if (storing || performance.now() - storedAt < STORE_EVERY_MS) return;
      storedAt = performance.now();
      // Not awaited: on the embedded database it waits for the import's own transaction.
      storing = store(progress)
        .catch(logError)
        .finally(() => (storing = undefined));
    },
    async end() {
      inThisProcess.delete(row.id);
      await storing;
    },
  };
}

/** No session can be checked without the database. The id is random, and the answer holds only a step and two counts. */
export function answerProgress(c: Context, { fileConfig }: Services) {
  if (!isOfficeOpen(c, fileConfig)) throw new Refusal('request.not_found', `There is no call GET ${c.req.path}.`);
  const value = inThisProcess.get(c.req.query('id') ?? '') ?? null;
  return c.json({ success: true, value }, 200, { 'Cache-Control': 'no-store' });
}
