import { useLingui } from '@lingui/react/macro';
import { Checkbox, NativeSelect, SimpleGrid } from '@mantine/core';
import type { Mapping } from '#contract/staff/import-fields.ts';
import { Section } from '#office/shared/layout/section.tsx';
import type { Corrections } from './corrections.ts';

const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'windows-874',
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`),
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
];

export function ReadingOptions({ kind, report, choices, correct }: Corrections) {
  const { t } = useLingui();
  const { dates, encoding, sheet, createVendors = false, replace = false } = choices;
  const automatic = { value: '', label: t`Automatic` };
  // What a saved mapping has chosen stays in the list, so that it can be seen and undone.
  const listOf = (values: string[], chosen?: string) => [
    automatic,
    ...new Set([...values, ...(chosen ? [chosen] : [])]),
  ];
  const hasDates = report.knownColumns.some(({ name }) => name === 'startsAt');
  return (
    <Section title={t`Options`}>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {(sheet || report.sheets.length > 1) && (
          <NativeSelect
            label={t`Sheet or list`}
            data={listOf(report.sheets, sheet)}
            value={sheet ?? ''}
            onChange={({ target }) => correct({ sheet: target.value || undefined })}
          />
        )}
        {hasDates && (
          <NativeSelect
            label={t`The date 01/02/2027 is`}
            data={[
              automatic,
              { value: 'day-first', label: t`1 February: the day is first` },
              { value: 'month-first', label: t`2 January: the month is first` },
            ]}
            value={dates ?? ''}
            onChange={({ target }) => correct({ dates: (target.value || undefined) as Mapping['dates'] })}
          />
        )}
        <NativeSelect
          label={t`Encoding of a text file`}
          data={listOf(ENCODINGS, encoding)}
          value={encoding ?? ''}
          onChange={({ target }) => correct({ encoding: target.value || undefined })}
        />
      </SimpleGrid>
      {kind === 'games' && (
        <Checkbox
          label={t`Create the vendors that the site lacks`}
          checked={createVendors}
          onChange={({ target }) => correct({ createVendors: target.checked })}
        />
      )}
      <Checkbox
        label={t`Delete the rows that the file does not have`}
        description={t`This is not saved in a mapping.`}
        checked={replace}
        onChange={({ target }) => correct({ replace: target.checked })}
      />
    </Section>
  );
}
