import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { LISTED_ERRORS, type CountedError } from '#contract/staff/app-health.ts';
import { formatDay, formatFigure } from '#office/shared/figures/format.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { DataTable } from '#office/shared/lists/data-table.tsx';

const Description = ({ name, phrase, frames }: CountedError) => (
  <div lang="en" translate="no" style={{ overflowWrap: 'anywhere' }}>
    <Text size="sm" fw={600}>
      {phrase ? `${name}: ${phrase}` : name}
    </Text>
    <Text size="xs" c="dimmed" ff="monospace" style={{ whiteSpace: 'pre-line' }}>
      {frames.join('\n')}
    </Text>
  </div>
);

export function ErrorsTable({ errors, hasMore }: { errors: CountedError[]; hasMore: boolean }) {
  const { t } = useLingui();
  const count = LISTED_ERRORS;
  return (
    <Section title={t`Errors`}>
      <DataTable
        label={t`Errors`}
        rows={errors}
        keyOf={({ fingerprint }) => fingerprint}
        empty={t`These devices have reported no errors in this release.`}
        columns={[
          { title: t`Error`, cell: (error) => <Description {...error} /> },
          { title: t`Screen`, cell: ({ screen }) => screen || '–' },
          { title: t`Last reported`, cell: ({ lastDay }) => formatDay(lastDay) },
          { title: t`Loads`, isNumber: true, cell: (error) => formatFigure(error.count, 'count') },
        ]}
      />
      {hasMore && <Text size="sm" c="dimmed">{t`Only the ${count} commonest errors are listed.`}</Text>}
    </Section>
  );
}
