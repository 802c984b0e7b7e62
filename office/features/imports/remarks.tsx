import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { ImportReport } from '#contract/staff/import-fields.ts';
import { Section } from '#office/shared/layout/section.tsx';
import type { Corrections } from './corrections.ts';
import styles from './imports.module.css';

const SHOWN_AT_FIRST = 8;

interface RemarkListProps {
  title: string;
  remarks: ImportReport['problems'];
  count: number;
  color?: string;
  children?: ReactNode;
}

function RemarkList({ title, remarks, count, color, children }: RemarkListProps) {
  const { t, i18n } = useLingui();
  const [isWhole, setIsWhole] = useState(false);
  if (count === 0) return null;
  const shown = isWhole ? remarks : remarks.slice(0, SHOWN_AT_FIRST);
  const total = i18n.number(count);
  return (
    <Section title={title}>
      <ul className={styles.remarks} style={{ color }}>
        {shown.map(({ message }, index) => (
          <li key={index}>{message}</li>
        ))}
      </ul>
      <Group gap="xs">
        {count > shown.length && <Text size="sm">{t`${total} in all`}</Text>}
        {remarks.length > shown.length && (
          <Button variant="default" size="xs" onClick={() => setIsWhole(true)}>{t`Show more`}</Button>
        )}
        {children}
      </Group>
    </Section>
  );
}

/** The problems, with a button for each that one choice would settle, and the warnings. */
export function Remarks({ report, choices, correct, canCorrect }: Corrections & { canCorrect: boolean }) {
  const { t } = useLingui();
  const { problems, problemCount, warnings, warningCount } = report;
  const needs = (option: keyof typeof choices) =>
    canCorrect && !choices[option] && problems.some((problem) => problem.option === option);
  return (
    <>
      <RemarkList title={t`Problems`} remarks={problems} count={problemCount} color="var(--mantine-color-error)">
        {needs('createVendors') && (
          <Button onClick={() => correct({ createVendors: true })}>{t`Create the vendors`}</Button>
        )}
        {needs('dates') && (
          <>
            <Button onClick={() => correct({ dates: 'day-first' })}>{t`The day is first`}</Button>
            <Button onClick={() => correct({ dates: 'month-first' })}>{t`The month is first`}</Button>
          </>
        )}
      </RemarkList>
      <RemarkList title={t`Warnings`} remarks={warnings} count={warningCount} />
    </>
  );
}
