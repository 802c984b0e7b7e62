import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Badge } from '@mantine/core';
import { THRESHOLDS, type Vital } from '#contract/monitoring/measures.ts';
import type { VitalSummary } from '#contract/staff/app-health.ts';

export const VITAL_NAMES = {
  LCP: msg`Main content shown (LCP)`,
  INP: msg`Response to a tap (INP)`,
  CLS: msg`Layout shift (CLS)`,
  FCP: msg`First content shown (FCP)`,
  TTFB: msg`First byte (TTFB)`,
};

export function formatVital(vital: Vital, value: number) {
  if (vital === 'CLS') return i18n.number(value, { minimumFractionDigits: 2 });
  return i18n.number(value, { style: 'unit', unit: 'millisecond' });
}

export const formatShare = (part: number, whole: number) =>
  whole > 0 ? i18n.number(Math.min(part / whole, 1), { style: 'percent', maximumFractionDigits: 1 }) : '–';

export function Rating({ vital, p75 }: VitalSummary) {
  const { t } = useLingui();
  const [good, poor] = THRESHOLDS[vital];
  if (p75 <= good) return <Badge color="green">{t`Good`}</Badge>;
  return p75 <= poor ? <Badge>{t`Needs work`}</Badge> : <Badge color="red">{t`Poor`}</Badge>;
}
