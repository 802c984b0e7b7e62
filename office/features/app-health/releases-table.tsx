import { useLingui } from '@lingui/react/macro';
import { Badge, Group } from '@mantine/core';
import type { ReleaseHealth } from '#contract/staff/app-health.ts';
import { formatFigure } from '#office/shared/figures/format.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { formatDate } from '#office/shared/times.ts';
import { formatShare, formatVital } from './vitals.tsx';

const CORE_VITALS = (['LCP', 'INP', 'CLS'] as const).map((name): Column<ReleaseHealth> => ({
  title: name,
  isNumber: true,
  cell({ vitals }) {
    const summary = vitals.find(({ vital }) => vital === name);
    return summary ? formatVital(name, summary.p75) : '–';
  },
}));

function ReleaseName({ name, isCurrent }: ReleaseHealth) {
  const { t } = useLingui();
  return (
    <Group gap="xs">
      {name}
      {isCurrent && <Badge>{t`Served now`}</Badge>}
    </Group>
  );
}

export function ReleasesTable({ releases }: { releases: ReleaseHealth[] }) {
  const { t } = useLingui();
  return (
    <Section title={t`Releases side by side`}>
      <DataTable
        label={t`Releases side by side`}
        rows={releases}
        keyOf={({ name }) => name}
        empty={t`No device has sent a report yet.`}
        columns={[
          { title: t`Release`, cell: (release) => <ReleaseName {...release} /> },
          { title: t`First reported`, cell: ({ firstSeenAt }) => formatDate(firstSeenAt) },
          { title: t`Loads`, isNumber: true, cell: ({ loads }) => formatFigure(loads, 'count') },
          { title: t`With an error`, isNumber: true, cell: (row) => formatShare(row.failedLoads, row.loads) },
          ...CORE_VITALS,
        ]}
      />
    </Section>
  );
}
