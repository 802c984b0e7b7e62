import { useLingui } from '@lingui/react/macro';
import { Progress, Stack, Text } from '@mantine/core';
import type { Import } from '#contract/staff/imports.ts';
import { useProgress } from './use-import.ts';

/** Without a `share`, the bar only shows that work goes on. */
export function ProgressBar({ text, share }: { text: string; share?: number }) {
  const isCounted = share !== undefined;
  return (
    <Stack gap={4}>
      <Text size="sm">{text}</Text>
      <Progress.Root size="lg" aria-hidden={!isCounted}>
        <Progress.Section value={Math.round((share ?? 1) * 100)} animated={!isCounted} aria-label={text} />
      </Progress.Root>
    </Stack>
  );
}

export function JobProgress({ shown }: { shown: Import }) {
  const { t, i18n } = useLingui();
  const progress = useProgress(shown);
  if (!progress) return <ProgressBar text={t`Waiting to start`} />;
  const [done, total] = [i18n.number(progress.done), i18n.number(progress.total)];
  const text = {
    reading: t`Reading the file`,
    converting: t`Preparing pictures: ${done} of ${total} rows`,
    comparing: t`Comparing the file with the site`,
    pictures: t`Storing pictures: ${done} of ${total}`,
    rows: t`Storing rows: ${done} of ${total}`,
  }[progress.step];
  return <ProgressBar text={text} share={progress.total > 0 ? progress.done / progress.total : undefined} />;
}
