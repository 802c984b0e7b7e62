import { and, desc, eq, notInArray, sql } from 'drizzle-orm';
import type { AppError } from '#contract/monitoring/app-errors.ts';
import { VITALS, type Measure, type Platform } from '#contract/monitoring/measures.ts';
import { describeDevice } from '#server/identity/sessions/user-agent.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { dayIn } from '#server/platform/time.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { appErrors, appMeasures, appReleases } from '../tables.ts';
import { bucketOf } from './buckets.ts';

export const KEPT_RELEASES = 10;
/** For each release and platform. A further kind still counts among the loads with an error. */
export const KINDS_OF_ERROR = 100;

type Report = CallInput<'appReport'>;

interface Source {
  release: string;
  platform: Platform;
  day: string;
}

const PLATFORM_OF: Record<string, Platform> = { Android: 'android', iPhone: 'ios', iPad: 'ios' };

/** Only a gateway adds a release, and only its own, so that no sender can make one up. */
async function admitRelease({ db, now, release }: CallContext, name: string) {
  if ((await db.$count(appReleases, eq(appReleases.name, name))) > 0) return true;
  if (name !== release) return false;
  await db.insert(appReleases).values({ name, firstSeenAt: now() }).onConflictDoNothing();
  const latest = db
    .select({ name: appReleases.name })
    .from(appReleases)
    .orderBy(desc(eq(appReleases.name, name)), desc(appReleases.firstSeenAt))
    .limit(KEPT_RELEASES);
  await db.delete(appReleases).where(notInArray(appReleases.name, latest));
  return true;
}

async function countMeasures(db: Db, source: Source, { isNewLoad, isFirstError, vitals }: Report) {
  // Every report lists its rows in the same order, so that two cannot deadlock.
  const found: { measure: Measure; bucket: number }[] = VITALS.flatMap((measure) =>
    vitals[measure] === undefined ? [] : [{ measure, bucket: bucketOf(measure, vitals[measure]) }],
  );
  if (isNewLoad) found.push({ measure: 'loads', bucket: 0 });
  if (isFirstError) found.push({ measure: 'failedLoads', bucket: 0 });
  if (found.length === 0) return;
  const { release, day, platform, measure, bucket, count } = appMeasures;
  await db
    .insert(appMeasures)
    .values(found.map((row) => ({ ...source, ...row, count: 1 })))
    .onConflictDoUpdate({ target: [release, day, platform, measure, bucket], set: { count: sql`${count} + 1` } });
}

async function countErrors(tx: Db, { release, platform, day: lastDay }: Source, errors: AppError[]) {
  // The lock keeps reports that come together within the bound.
  const held = await tx.select().from(appReleases).where(eq(appReleases.name, release)).for('no key update');
  if (held.length === 0) return;
  const ofSource = and(eq(appErrors.release, release), eq(appErrors.platform, platform));
  for (const error of errors) {
    const fingerprint = sha256(JSON.stringify([error.name, error.phrase, error.screen, error.frames]));
    const known = await tx
      .update(appErrors)
      .set({ count: sql`${appErrors.count} + 1`, lastDay })
      .where(and(ofSource, eq(appErrors.fingerprint, fingerprint)))
      .returning({ count: appErrors.count });
    if (known.length === 0 && (await tx.$count(appErrors, ofSource)) < KINDS_OF_ERROR) {
      await tx.insert(appErrors).values({ ...error, release, platform, fingerprint, count: 1, lastDay });
    }
  }
}

/** Adds a report to the sums. Nothing of its sender is kept but the kind of system. */
export async function receiveReport(context: CallContext, report: Report) {
  const { db, config, visit, now, meter } = context;
  context.limitReports(visit.address);
  if (config.site.appReportPercent === 0 || !(await admitRelease(context, report.release))) return { counted: false };
  const source = {
    release: report.release,
    platform: PLATFORM_OF[describeDevice(visit.userAgent).system] ?? 'other',
    day: dayIn(config.brand.timeZone, now()),
  };
  await countMeasures(db, source, report);
  if (report.errors.length > 0) await db.transaction((tx) => countErrors(tx, source, report.errors));
  meter?.appLoad(report);
  return { counted: true };
}
