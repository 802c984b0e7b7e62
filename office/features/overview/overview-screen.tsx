import { useLingui } from '@lingui/react/macro';
import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { staffOverview } from '#contract/staff/overview.ts';
import { staffReport } from '#contract/staff/reports.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { activeMembers } from '#office/shared/figures/by-device.ts';
import { DailyChart } from '#office/shared/figures/daily-chart.tsx';
import { formatDay } from '#office/shared/figures/format.ts';
import { CountedUntil, DemoNotice } from '#office/shared/figures/notices.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { useMayCall } from '#office/shared/session.ts';
import { FailedJobs } from './failed-jobs.tsx';
import { FigureCards } from './figure-cards.tsx';
import styles from './overview.module.css';
import { WaitingWork } from './waiting-work.tsx';

const REFRESH_MS = 30_000;

/** `notice` goes above the figures. */
export function OverviewScreen({ notice }: { notice: ReactNode }) {
  const { t } = useLingui();
  const mayCall = useMayCall();
  const read = useRead(staffOverview, {}, { refetchInterval: REFRESH_MS });
  const today = read.data?.days.at(-1)?.day;
  const toReports = <ButtonLink to="/reports" variant="default" size="xs">{t`All reports`}</ButtonLink>;
  return (
    <Screen title={t`Overview`} actions={today && <Text c="dimmed">{formatDay(today, 'full')}</Text>}>
      {notice}
      <ReadState read={read}>
        {({ days, countedUntil, waiting, failedJobs }) => (
          <>
            <DemoNotice days={days} />
            <div className={styles.layout}>
              <Stack style={{ gridArea: 'work' }}>
                <WaitingWork waiting={waiting} />
                <FailedJobs jobs={failedJobs} />
                <CountedUntil moment={countedUntil} />
              </Stack>
              <Stack style={{ gridArea: 'figures' }}>
                <FigureCards days={days} />
                <Section title={t`Active members by day`} actions={mayCall(staffReport) && toReports}>
                  <DailyChart figures={activeMembers()} days={days} legend={t`Daily average:`} height={150} />
                </Section>
              </Stack>
            </div>
          </>
        )}
      </ReadState>
    </Screen>
  );
}
