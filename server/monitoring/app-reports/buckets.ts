import type { Vital } from '#contract/monitoring/measures.ts';

/** Up to each value, buckets are this wide. Every threshold of a vital is the upper end of one. */
const WIDTHS = [
  [100, 10],
  [1000, 25],
  [5000, 100],
  [20_000, 1000],
  [60_000, 10_000],
] as const;
const LAST_BUCKET = 60_000;

/** A layout shift is a small fraction, so it is kept in thousandths. The others are in milliseconds. */
const scaleOf = (vital: Vital) => (vital === 'CLS' ? 1000 : 1);

export function bucketOf(vital: Vital, value: number) {
  const scaled = Math.round(value * scaleOf(vital));
  const width = WIDTHS.find(([upTo]) => scaled <= upTo)?.[1];
  return width ? Math.ceil(scaled / width) * width : LAST_BUCKET;
}

export const upperEndOf = (vital: Vital, bucket: number) => bucket / scaleOf(vital);
