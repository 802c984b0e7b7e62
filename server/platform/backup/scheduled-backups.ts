import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { tz } from '@date-fns/tz';
import { max } from 'date-fns/max';
import { set } from 'date-fns/set';
import { subDays } from 'date-fns/subDays';
import { and, desc, eq, gte, sql } from 'drizzle-orm';
import { AdvisoryLock } from '../db/advisory-locks.ts';
import type { Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';
import { defineJob, type JobContext } from '../jobs/job.ts';
import { errorCodeOf } from '../operator-error.ts';
import { encryptionTo } from './age.ts';
import { backups } from './tables.ts';
import { writeBackup } from './write-backup.ts';

const SCHEDULED_NAME = /^lantern-\d{8}T\d{6}Z\.backup(\.age)?$/;

const nameAt = (moment: Date, isEncrypted: boolean) =>
  `lantern-${moment.toISOString().replaceAll(/[-:]|\.\d+/g, '')}.backup${isEncrypted ? '.age' : ''}`;

export async function newestScheduledBackup(folder: string): Promise<string | undefined> {
  const name = (await readdir(folder))
    .filter((entry) => SCHEDULED_NAME.test(entry))
    .toSorted()
    .at(-1);
  return name && join(folder, name);
}

/** The latest of the scheduled hours that has come. */
function lastDueTime(hours: number[], timeZone: string, now: Date): Date {
  const inZone = { in: tz(timeZone) };
  const times = [now, subDays(now, 1, inZone)].flatMap((day) =>
    hours.map((hour) => set(day, { hours: hour, minutes: 0, seconds: 0, milliseconds: 0 }, inZone).getTime()),
  );
  return max(times.filter((time) => time <= now.getTime()));
}

async function backUpIfDue({ db, config, now, stopping }: JobContext, folder: string) {
  const { hours, recipients } = config.backups;
  const since = lastDueTime(hours, config.brand.timeZone, now());
  await db.transaction(
    async (tx) => {
      // The queue runs a job on one replica at a time, but a long backup may outlive its lease.
      const lock = sql`select pg_try_advisory_xact_lock(${AdvisoryLock.scheduledBackup}) as "isHeld"`;
      if (!(await rowsOf<{ isHeld: boolean }>(tx, lock))[0]?.isHeld) return;
      if ((await tx.$count(backups, and(eq(backups.isScheduled, true), gte(backups.madeAt, since)))) > 0) return;
      // The transaction is idle while a large file reaches the disk.
      await tx.execute(sql`set local idle_in_transaction_session_timeout = '10min'`);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const file = join(folder, nameAt(now(), recipients.length > 0));
      const options = { encryption: await encryptionTo(recipients), isScheduled: true };
      // On the embedded database the backup itself keeps the lease from being renewed, so only a stop interrupts it.
      await writeBackup({ db: tx, now, progress: () => {}, signal: stopping }, file, options);
    },
    { isolationLevel: 'repeatable read' },
  );
}

const sizeOf = (file: string) =>
  stat(file).then(
    ({ size }) => size,
    (error: unknown) => (errorCodeOf(error) === 'ENOENT' ? undefined : Promise.reject(error)),
  );

/** Goes by the record and never by a listing, so it deletes only a file that the schedule wrote and nobody replaced. */
async function deleteOldBackups(db: Db, folder: string, keep: number) {
  const old = await db
    .select()
    .from(backups)
    .where(eq(backups.isScheduled, true))
    .orderBy(desc(backups.id))
    .offset(keep);
  for (const { id, file, bytes } of old) {
    if (dirname(file) === folder && (await sizeOf(file)) === bytes) await rm(file, { force: true });
    await db.delete(backups).where(eq(backups.id, id));
  }
}

export const backUpOnSchedule = defineJob({
  name: 'platform.back-up',
  // An hour starts at a quarter past in some time zones.
  schedule: '*/15 * * * *',
  async run(context) {
    const { folder, keep } = context.config.backups;
    if (!folder) return;
    await backUpIfDue(context, resolve(folder));
    await deleteOldBackups(context.db, resolve(folder), keep);
  },
});
