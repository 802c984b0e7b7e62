import { useLingui } from '@lingui/react/macro';
import { Button, NativeSelect, Stack, Text } from '@mantine/core';
import type { ImportReport } from '#contract/staff/import-fields.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { isRenamedValue, without, type Corrections } from './corrections.ts';
import { columnLabel } from './names.ts';

type Reading = ImportReport['columns'][number];

/** How each of the file's columns was read. */
export function ColumnTable({ report, choices, correct }: Corrections) {
  const { t } = useLingui();
  const map = new Map(Object.entries(choices.map ?? {}));
  const oursFor = ({ theirs, ours }: Reading) => map.get(theirs) ?? ours ?? '';
  const known = report.knownColumns.map(({ name }) => name);
  // A saved mapping, or the choices for an earlier file, may name headings that this file lacks.
  const absent = [...map]
    .filter(
      ([heading, ours]) =>
        ours && !isRenamedValue(report, ours) && !report.columns.some(({ theirs }) => theirs === heading),
    )
    .map(([heading]) => heading);

  function readAs(heading: string, column: string) {
    // A column has one source, so the heading or the value that it had until now gives way.
    const displaced = report.columns.filter((reading) => column && oursFor(reading) === column);
    const skipped = Object.fromEntries(displaced.map(({ theirs }) => [theirs, '']));
    correct({ map: { ...choices.map, ...skipped, [heading]: column }, set: without(choices.set, column) });
  }

  function choiceCell(reading: Reading) {
    const { theirs: heading, nearMiss: column } = reading;
    const ours = oursFor(reading);
    const names = [...new Set([...known, ours].filter(Boolean))];
    return (
      <Stack gap={4} miw={0} maw={320}>
        <NativeSelect
          aria-label={t`Read ${heading} as`}
          data={[{ value: '', label: t`Skipped` }, ...names.map((name) => ({ value: name, label: columnLabel(name) }))]}
          value={ours}
          onChange={({ target }) => readAs(heading, target.value)}
        />
        {column && !ours && (
          <Button variant="default" size="xs" onClick={() => readAs(heading, column)}>{t`Read as ${column}`}</Button>
        )}
      </Stack>
    );
  }

  const columns: Column<Reading>[] = [
    { title: t`Heading in the file`, cell: ({ theirs }) => <b>{theirs}</b> },
    {
      title: t`First value`,
      cell: ({ example }) =>
        example && (
          <Text size="sm" lineClamp={2}>
            {example}
          </Text>
        ),
    },
    { title: t`Read as`, cell: choiceCell },
  ];
  const headings = absent.join(', ');
  return (
    <Section title={t`Columns`}>
      <DataTable
        label={t`Columns`}
        columns={columns}
        rows={report.columns}
        keyOf={(reading) => report.columns.indexOf(reading)}
        empty={t`No columns were found.`}
      />
      {absent.length > 0 && (
        <Stack gap={4} align="flex-start">
          <Text size="sm">{t`The mapping has headings that were not found: ${headings}`}</Text>
          <Button variant="default" size="xs" onClick={() => correct({ map: absent.reduce(without, choices.map) })}>
            {t`Leave them out`}
          </Button>
        </Stack>
      )}
    </Section>
  );
}
