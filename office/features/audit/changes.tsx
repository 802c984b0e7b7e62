import { useLingui } from '@lingui/react/macro';
import { Table } from '@mantine/core';
import type { AuditEntry } from '#contract/staff/audit.ts';
import { fieldName } from '#office/shared/field-names.ts';
import { fieldsOf, valueText } from './logged-values.ts';

export function Changes({ entry: { action, before, after } }: { entry: AuditEntry }) {
  const { t } = useLingui();
  const [old, fresh] = [fieldsOf(action, before), fieldsOf(action, after)];
  const names = Object.keys({ ...old, ...fresh });
  if (names.length === 0) return null;
  return (
    <Table layout="fixed" maw={760} verticalSpacing={2} horizontalSpacing="xs" withTableBorder>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="28%">{t`Field`}</Table.Th>
          <Table.Th>{t`Before`}</Table.Th>
          <Table.Th>{t`After`}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {names.map((name) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" fw={400} c="dimmed">
              {fieldName(name)}
            </Table.Th>
            <Table.Td>{valueText(name, old[name])}</Table.Td>
            <Table.Td>{valueText(name, fresh[name])}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
