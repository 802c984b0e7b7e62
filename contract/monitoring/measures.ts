export const VITALS = ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'] as const;
export type Vital = (typeof VITALS)[number];

/** Web Vitals' own thresholds. A value up to the first is good, and one over the second is poor. */
export const THRESHOLDS: Record<Vital, [good: number, poor: number]> = {
  LCP: [2500, 4000],
  INP: [200, 500],
  CLS: [0.1, 0.25],
  FCP: [1800, 3000],
  TTFB: [800, 1800],
};

/** A load is one start of the app, and a failed load is one that has had an error. */
export type Measure = Vital | 'loads' | 'failedLoads';

export const PLATFORMS = ['android', 'ios', 'other'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** How many days of reports are kept, with today. */
export const KEPT_DAYS = 28;

export const APP_REPORT_PATH = '/wps/system/app-report';
