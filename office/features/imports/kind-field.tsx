import { useLingui } from '@lingui/react/macro';
import { NativeSelect } from '@mantine/core';
import type { ImportKind } from '#contract/staff/import-fields.ts';
import { staffImports } from '#contract/staff/imports.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { KINDS } from './names.ts';

export function KindField({ value, onChange }: { value: ImportKind; onChange: (kind: ImportKind) => void }) {
  const { t } = useLingui();
  const kinds = useRead(staffImports, {}).data?.kinds ?? [value];
  return (
    <NativeSelect
      label={t`The file holds`}
      data={kinds.map((kind) => ({ value: kind, label: t(KINDS[kind].name) }))}
      value={value}
      onChange={({ target }) => onChange(target.value as ImportKind)}
    />
  );
}
