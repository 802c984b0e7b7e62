import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { THRESHOLDS } from '#contract/monitoring/measures.ts';
import type { VitalSummary } from '#contract/staff/app-health.ts';
import { formatFigure } from '#office/shared/figures/format.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { DataTable } from '#office/shared/lists/data-table.tsx';
import { formatShare, formatVital, Rating, VITAL_NAMES } from './vitals.tsx';

export function VitalsTable({ vitals }: { vitals: VitalSummary[] }) {
  const { t } = useLingui();
  return (
    <Section title={t`Speed`}>
      <Text size="sm" c="dimmed">{t`Three loads in four were as good as the 75th percentile, or better.`}</Text>
      <DataTable
        label={t`Speed`}
        rows={vitals}
        keyOf={({ vital }) => vital}
        empty={t`These devices have reported no measurements of this release.`}
        columns={[
          { title: t`Measurement`, cell: ({ vital }) => t(VITAL_NAMES[vital]) },
          { title: t`Rating`, cell: (summary) => <Rating {...summary} /> },
          { title: t`75th percentile`, isNumber: true, cell: ({ vital, p75 }) => formatVital(vital, p75) },
          { title: t`Good up to`, isNumber: true, cell: ({ vital }) => formatVital(vital, THRESHOLDS[vital][0]) },
          { title: t`Good loads`, isNumber: true, cell: ({ good, samples }) => formatShare(good, samples) },
          { title: t`Poor loads`, isNumber: true, cell: ({ poor, samples }) => formatShare(poor, samples) },
          { title: t`Loads`, isNumber: true, cell: ({ samples }) => formatFigure(samples, 'count') },
        ]}
      />
    </Section>
  );
}
