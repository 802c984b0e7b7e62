import * as v from 'valibot';
import { Release } from '../monitoring/app-report.ts';
import { PLATFORMS, VITALS } from '../monitoring/measures.ts';
import { staffRead, type StaffCall } from './staff-call.ts';

export const LISTED_ERRORS = 50;

const VitalSummary = v.object({
  vital: v.picklist(VITALS),
  samples: v.number(),
  /** The 75th percentile, rounded up to the end of its bucket. */
  p75: v.number(),
  /** How many of the samples were good, and how many poor. */
  good: v.number(),
  poor: v.number(),
});
export type VitalSummary = v.InferOutput<typeof VitalSummary>;

const ReleaseHealth = v.object({
  name: v.string(),
  firstSeenAt: v.string(),
  isCurrent: v.boolean(),
  loads: v.number(),
  failedLoads: v.number(),
  vitals: v.array(VitalSummary),
});
export type ReleaseHealth = v.InferOutput<typeof ReleaseHealth>;

const CountedError = v.object({
  fingerprint: v.string(),
  name: v.string(),
  phrase: v.string(),
  screen: v.string(),
  frames: v.array(v.string()),
  count: v.number(),
  lastDay: v.string(),
});
export type CountedError = v.InferOutput<typeof CountedError>;

export const staffAppHealth = {
  ...staffRead,
  path: '/wps/staff/app-health',
  roles: ['admin', 'analyst'],
  input: v.object({ release: v.optional(Release), platform: v.optional(v.picklist(PLATFORMS)) }),
  output: v.object({
    samplePercent: v.number(),
    /** The newest is first. */
    releases: v.array(ReleaseHealth),
    /** The release whose errors are listed, with the commonest first. */
    release: v.nullable(v.string()),
    errors: v.array(CountedError),
    hasMoreErrors: v.boolean(),
  }),
} satisfies StaffCall;
