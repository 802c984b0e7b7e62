import { sql } from 'drizzle-orm';
import { ALL_TOPICS } from '#contract/live/stream.ts';
import type { Db } from '#server/platform/db/database.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { inBatches } from '#server/platform/jobs/batches.ts';
import { defineJob, EVERY_MINUTE } from '#server/platform/jobs/job.ts';
import { MINUTE_MS } from '#server/platform/time.ts';

// Triggers fill the table `live.changes`, and notify this channel. The migration `live_changes` has them.
export const CHANNEL = 'live_changes';

export const KEPT_MS = 5 * MINUTE_MS;
const MOST_CHANGES_PER_READ = 20_000;
const ROWS_PER_DELETE = 2000;

/** The audience is one of these two, or a member's id. */
export const EVERYONE = 'everyone';
export const STAFF = 'staff';
export type Change = [audience: string, topic: string];

/** Stands in for changes that are not known. */
export const ANYTHING: Change[] = [
  [EVERYONE, ALL_TOPICS],
  [STAFF, ALL_TOPICS],
];

/**
 * How far the log has been read. It is a snapshot, because ids and times are given before the commit, so a reader that
 * went by those would skip a slow transaction.
 */
export interface Revision {
  snapshot: string;
  /** A crash empties the log. */
  serverStart: string;
}

const ago = (milliseconds: number) => sql`now() - ${Math.round(milliseconds)}::integer * interval '1 millisecond'`;

/** What has been committed since a revision. Without one, it gives only the present revision. */
export async function readChanges(db: Db, last: Revision | undefined) {
  const seen = sql`${last?.snapshot ?? null}::text::pg_snapshot`;
  const [row] = await rowsOf<Revision & { changes: Change[] | null }>(
    db,
    sql`select pg_current_snapshot()::text as snapshot, extract(epoch from pg_postmaster_start_time())::text as "serverStart", (
      select json_agg(json_build_array(audience, topic)) from (
        select distinct audience, topic from live.changes
        where transaction_id >= pg_snapshot_xmax(${seen}) and transaction_id < pg_snapshot_xmax(pg_current_snapshot())
          or transaction_id = any(array(select pg_snapshot_xip(${seen})))
        limit ${MOST_CHANGES_PER_READ}
      ) found
    ) as changes`,
  );
  if (!row) throw new Error('The database gave no snapshot.');
  const { changes, ...revision } = row;
  const isWhole = changes?.length !== MOST_CHANGES_PER_READ && (!last || last.serverStart === revision.serverStart);
  return { revision, changes: isWhole ? (changes ?? []) : ANYTHING };
}

/** The topics that have changed for these audiences in the last `milliseconds`. */
export async function topicsSince(db: Db, audiences: string[], milliseconds: number): Promise<string[]> {
  if (!(milliseconds >= 0 && milliseconds <= KEPT_MS)) return [ALL_TOPICS];
  const rows = await rowsOf<{ topic: string }>(
    db,
    sql`select topic from live.changes where audience in ${audiences} and changed_at >= ${ago(milliseconds)}
      union select ${ALL_TOPICS}::text where pg_postmaster_start_time() > ${ago(milliseconds)}`,
  );
  return rows.map(({ topic }) => topic);
}

export const deleteOldChanges = defineJob({
  name: 'live.delete-old-changes',
  schedule: EVERY_MINUTE,
  run: ({ db, signal }) =>
    inBatches(signal, async () => {
      const batch = sql`select ctid from live.changes where changed_at < ${ago(KEPT_MS)} limit ${ROWS_PER_DELETE}`;
      const deleted = await rowsOf(db, sql`delete from live.changes where ctid = any(array(${batch})) returning 1`);
      return deleted.length === ROWS_PER_DELETE;
    }),
});
