import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Badge, Code, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import checkCircle from 'icon:check-circle';
import type { FailedJob } from '#contract/staff/overview.ts';
import { Icon } from '#office/shared/icon.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { formatTime } from '#office/shared/times.ts';

const STATES = {
  failed: { title: msg`Failed`, colour: 'red' },
  retrying: { title: msg`Will be retried`, colour: 'red' },
  recovered: { title: msg`Has run since`, colour: 'green' },
};

export function FailedJobs({ jobs }: { jobs: FailedJob[] }) {
  const { t } = useLingui();
  return (
    <Section title={t`Failed jobs`}>
      {jobs.length === 0 && (
        <Group gap="sm" wrap="nowrap">
          <ThemeIcon variant="light" size="lg" color="green">
            <Icon svg={checkCircle} />
          </ThemeIcon>
          <Text size="sm">{t`No background job has failed in the last day.`}</Text>
        </Group>
      )}
      {jobs.map(({ name, failedAt, state, cause }) => (
        <Stack key={name} gap={4} style={{ overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={600}>
            {name}
          </Text>
          <Group gap="xs">
            <Badge color={STATES[state].colour}>{t(STATES[state].title)}</Badge>
            <Text size="sm" c="dimmed">
              {failedAt && formatTime(failedAt)}
            </Text>
          </Group>
          {cause && (
            <Code lang="en" dir="ltr">
              {cause}
            </Code>
          )}
        </Stack>
      ))}
    </Section>
  );
}
