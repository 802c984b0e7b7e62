import { useLingui } from '@lingui/react/macro';
import { Badge, Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import type { ImportReport } from '#contract/staff/import-fields.ts';
import { fieldName } from '#office/shared/field-names.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { formatTime } from '#office/shared/times.ts';

type Change = ImportReport['changes'][number];

const SHOWN_AT_FIRST = 5;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

const isBlank = (value: unknown) => value === null || value === undefined || value === '';

function Values({ change: { action, before = {}, after = {} }, order }: { change: Change; order: string[] }) {
  const { t } = useLingui();
  function textOf(value: unknown) {
    if (isBlank(value)) return '—';
    if (typeof value === 'boolean') return value ? t`Yes` : t`No`;
    if (typeof value !== 'string') return JSON.stringify(value);
    return ISO_TIME.test(value) && !Number.isNaN(Date.parse(value)) ? formatTime(value) : value;
  }
  const names =
    action === 'change'
      ? Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name])
      : Object.keys(after).filter((name) => !isBlank(after[name]) && after[name] !== false);
  if (names.length === 0) return null;
  return (
    <Group gap="0 16px" ta="start">
      {names
        .toSorted((a, b) => order.indexOf(a) - order.indexOf(b))
        .map((name) => (
          <Text key={name} size="sm">
            <Text span inherit c="dimmed">
              {fieldName(name)}:
            </Text>{' '}
            {action === 'change' && (
              <>
                <del>{textOf(before[name])}</del> →{' '}
              </>
            )}
            <bdi>{textOf(after[name])}</bdi>
          </Text>
        ))}
    </Group>
  );
}

export function ChangeList({ report: { changes, added, changed, removed, knownColumns } }: { report: ImportReport }) {
  const { t, i18n } = useLingui();
  const [isWhole, setIsWhole] = useState(false);
  if (changes.length === 0) return null;
  const order = knownColumns.map(({ name }) => name);
  const actions = {
    add: <Badge color="green">{t`Add`}</Badge>,
    change: <Badge color="gray">{t`Change`}</Badge>,
    remove: <Badge color="red">{t`Remove`}</Badge>,
  };
  const columns: Column<Change>[] = [
    { title: t`Row`, cell: ({ row }) => row, isNumber: true },
    { title: t`Action`, cell: ({ action }) => <Group w="max-content">{actions[action]}</Group> },
    {
      title: t`Name`,
      cell: ({ label, key }) => (
        <Text size="sm" fw={600} miw="8em">
          {label || key}
        </Text>
      ),
    },
    { title: t`Values`, cell: (change) => <Values change={change} order={order} /> },
  ];
  const shown = isWhole ? changes : changes.slice(0, SHOWN_AT_FIRST);
  const hidden = added + changed + removed - shown.length;
  const more = i18n.number(hidden);
  return (
    <Section title={t`Changes`}>
      <DataTable label={t`Changes`} columns={columns} rows={shown} keyOf={({ key }) => key} empty="" />
      {hidden > 0 && (
        <Group gap="xs">
          <Text size="sm">{t`and ${more} more`}</Text>
          {changes.length > shown.length && (
            <Button variant="default" size="xs" onClick={() => setIsWhole(true)}>{t`Show more`}</Button>
          )}
        </Group>
      )}
    </Section>
  );
}
