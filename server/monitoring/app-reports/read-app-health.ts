import { and, desc, eq, gte, max } from 'drizzle-orm';
import type { InputOf, OutputOf } from '#contract/core/call.ts';
import { THRESHOLDS, VITALS, type Measure, type Platform, type Vital } from '#contract/monitoring/measures.ts';
import { LISTED_ERRORS, type staffAppHealth } from '#contract/staff/app-health.ts';
import { firstRows, sumOf } from '#server/platform/db/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { appErrors, appMeasures, appReleases } from '../tables.ts';
import { upperEndOf } from './buckets.ts';
import { firstKeptDay } from './delete-old-reports.ts';

type Histogram = { bucket: number; count: number }[];

const total = (histogram: Histogram) => histogram.reduce((sum, { count }) => sum + count, 0);

/** The buckets must be in rising order. A vital without samples gives nothing. */
function summarise(vital: Vital, histogram: Histogram) {
  const samples = total(histogram);
  const upTo = (value: number) => total(histogram.filter(({ bucket }) => upperEndOf(vital, bucket) <= value));
  const p75 = histogram.map(({ bucket }) => upperEndOf(vital, bucket)).find((end) => upTo(end) >= samples * 0.75);
  const [good, poor] = THRESHOLDS[vital];
  return p75 === undefined ? [] : [{ vital, samples, p75, good: upTo(good), poor: samples - upTo(poor) }];
}

function readHistograms(services: Services, platform: Platform | undefined) {
  const { release, measure, bucket, day, count } = appMeasures;
  return services.db
    .select({ release, measure, bucket, count: sumOf(count) })
    .from(appMeasures)
    .where(and(gte(day, firstKeptDay(services)), platform && eq(appMeasures.platform, platform)))
    .groupBy(release, measure, bucket)
    .orderBy(bucket);
}

async function readErrors(services: Services, release: string, platform: Platform | undefined) {
  const { fingerprint, name, phrase, screen, frames, count, lastDay } = appErrors;
  const found = await services.db
    .select({ fingerprint, name, phrase, screen, frames, count: sumOf(count), lastDay: max(lastDay).mapWith(String) })
    .from(appErrors)
    .where(
      and(
        eq(appErrors.release, release),
        gte(lastDay, firstKeptDay(services)),
        platform && eq(appErrors.platform, platform),
      ),
    )
    .groupBy(fingerprint, name, phrase, screen, frames)
    .orderBy(desc(sumOf(count)), fingerprint)
    .limit(LISTED_ERRORS + 1);
  return firstRows(found, LISTED_ERRORS);
}

/** The figures of each release, and the errors of one: the one that is asked for, or else the present or the newest. */
export async function readAppHealth(
  services: Services,
  { release: asked, platform }: InputOf<typeof staffAppHealth>,
): Promise<OutputOf<typeof staffAppHealth>> {
  const known = await services.db.select().from(appReleases).orderBy(desc(appReleases.firstSeenAt));
  const rows = await readHistograms(services, platform);
  const releases = known.map(({ name, firstSeenAt }) => {
    const histogram = (measure: Measure) => rows.filter((row) => row.release === name && row.measure === measure);
    return {
      name,
      firstSeenAt: firstSeenAt.toISOString(),
      isCurrent: name === services.release,
      loads: total(histogram('loads')),
      failedLoads: total(histogram('failedLoads')),
      vitals: VITALS.flatMap((vital) => summarise(vital, histogram(vital))),
    };
  });
  const chosen =
    releases.find(({ name }) => name === asked) ?? releases.find(({ isCurrent }) => isCurrent) ?? releases[0];
  const errors = chosen && (await readErrors(services, chosen.name, platform));
  return {
    samplePercent: services.config.site.appReportPercent,
    releases,
    release: chosen?.name ?? null,
    errors: errors?.rows ?? [],
    hasMoreErrors: errors?.more ?? false,
  };
}
