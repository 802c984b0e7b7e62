import { useLingui } from '@lingui/react/macro';
import { Alert, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { KEPT_DAYS, PLATFORMS } from '#contract/monitoring/measures.ts';
import { staffAppHealth } from '#contract/staff/app-health.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { Empty, ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ErrorsTable } from './errors-table.tsx';
import { ReleasesTable } from './releases-table.tsx';
import type { AppHealthSearch } from './search.ts';
import { VitalsTable } from './vitals-table.tsx';

interface AppHealthProps {
  search: AppHealthSearch;
  onChange: (search: AppHealthSearch) => void;
}

function SampleNotice({ percent }: { percent: number }) {
  const { t } = useLingui();
  const days = KEPT_DAYS;
  if (percent === 0) return <Alert>{t`Reports are off. The setting site.appReportPercent turns them on.`}</Alert>;
  return (
    <Text size="sm" c="dimmed">
      {t`${percent}% of the app's loads report their speed and errors, anonymously. These are the last ${days} days.`}
    </Text>
  );
}

function Filters({ search, onChange, releases, shown }: AppHealthProps & { releases: string[]; shown: string }) {
  const { t } = useLingui();
  return (
    <Group gap="sm">
      <NativeSelect
        label={t`Release`}
        flex="1 1 12rem"
        maw={{ xs: 240 }}
        data={releases}
        value={releases.find((name) => name === search.release) ?? shown}
        onChange={({ target }) => onChange({ ...search, release: target.value })}
      />
      <NativeSelect
        label={t`Devices`}
        flex="1 1 12rem"
        maw={{ xs: 240 }}
        data={[
          { value: '', label: t`All devices` },
          { value: 'android', label: 'Android' },
          { value: 'ios', label: 'iOS' },
          { value: 'other', label: t`Computers and others` },
        ]}
        value={search.platform ?? ''}
        onChange={({ target }) => onChange({ ...search, platform: PLATFORMS.find((name) => name === target.value) })}
      />
    </Group>
  );
}

export function AppHealthScreen({ search, onChange }: AppHealthProps) {
  const { t } = useLingui();
  const read = useRead(staffAppHealth, search, { keepsPrevious: true });
  return (
    <Screen title={t`App health`}>
      <ReadState read={read}>
        {({ samplePercent, releases, release, errors, hasMoreErrors }) => (
          <>
            <SampleNotice percent={samplePercent} />
            {release === null ? (
              <Empty>{t`No device has sent a report yet.`}</Empty>
            ) : (
              <>
                <Filters
                  search={search}
                  onChange={onChange}
                  releases={releases.map(({ name }) => name)}
                  shown={release}
                />
                <Stack aria-busy={read.isPlaceholderData} opacity={read.isPlaceholderData ? 0.5 : 1}>
                  <VitalsTable vitals={releases.find(({ name }) => name === release)?.vitals ?? []} />
                  <ErrorsTable errors={errors} hasMore={hasMoreErrors} />
                  <ReleasesTable releases={releases} />
                </Stack>
              </>
            )}
          </>
        )}
      </ReadState>
    </Screen>
  );
}
