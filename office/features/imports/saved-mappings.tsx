import { useLingui } from '@lingui/react/macro';
import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useState, type FormEvent } from 'react';
import type { ImportKind, Mapping } from '#contract/staff/import-fields.ts';
import { staffDeleteImportMapping, staffImportMappings, staffSaveImportMapping } from '#contract/staff/imports.ts';
import { useRead, useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';

interface MappingProps {
  kind: ImportKind;
  value: Mapping;
  onChange: (mapping: Mapping) => void;
}

const sorted = (record = {}) => Object.entries(record).toSorted(([a], [b]) => a.localeCompare(b));
const essenceOf = ({ map, set, createVendors = false, dates, encoding, sheet }: Mapping) =>
  JSON.stringify([sorted(map), sorted(set), createVendors, dates, encoding, sheet]);

function useMappings({ kind, value }: MappingProps) {
  const read = useRead(staffImportMappings, { kind });
  const [chosenName, choose] = useState('');
  const mappings = read.data?.mappings ?? [];
  const alike = mappings.filter(({ mapping }) => essenceOf(mapping) === essenceOf(value));
  return { read, mappings, choose, inUse: alike.find(({ name }) => name === chosenName) ?? alike[0] };
}

function MappingSelect({
  saved,
  onChange,
}: { saved: ReturnType<typeof useMappings> } & Pick<MappingProps, 'onChange'>) {
  const { t } = useLingui();
  const { read, mappings, inUse, choose } = saved;
  if (mappings.length === 0) return <FailureAlert error={read.error} retry={read.refetch} />;
  return (
    <NativeSelect
      label={t`Saved mapping`}
      miw={0}
      data={[{ value: '', label: t`None` }, ...mappings.map(({ name }) => name)]}
      value={inUse?.name ?? ''}
      onChange={({ target }) => {
        choose(target.value);
        onChange(mappings.find(({ name }) => name === target.value)?.mapping ?? {});
      }}
    />
  );
}

export const MappingField = (props: MappingProps) => (
  <MappingSelect saved={useMappings(props)} onChange={props.onChange} />
);

export function SavedMappings(props: MappingProps) {
  const { t } = useLingui();
  const { kind, value, onChange } = props;
  const saved = useMappings(props);
  const [typed, setTyped] = useState('');
  const save = useWrite(staffSaveImportMapping, { done: t`The mapping is saved.`, onSuccess: () => setTyped('') });
  const remove = useWrite(staffDeleteImportMapping, { done: t`The mapping is deleted.` });

  async function submit(event: FormEvent) {
    event.preventDefault();
    const name = typed.trim();
    const question = { title: t`Replace ${name}?`, text: t`A saved mapping has that name.`, action: t`Replace` };
    if (saved.mappings.some((one) => one.name === name) && !(await confirm(question))) return;
    saved.choose(name);
    save.mutate({ kind, name, mapping: value });
  }
  async function askToDelete(name: string) {
    const text = t`Your colleagues lose it too. This import keeps its choices.`;
    if (await confirm({ title: t`Delete ${name}?`, text, action: t`Delete`, isDangerous: true })) {
      remove.mutate({ kind, name });
    }
  }

  const { inUse } = saved;
  return (
    <Section title={t`Saved mappings`}>
      <Text size="sm" c="dimmed">
        {t`Save the columns, values and options of this import, and you or a colleague can choose them for the next file from the same source.`}
      </Text>
      <Group align="flex-end" gap="xs">
        <MappingSelect saved={saved} onChange={onChange} />
        {inUse && (
          <Button variant="default" loading={remove.isPending} onClick={() => void askToDelete(inUse.name)}>
            {t`Delete the mapping`}
          </Button>
        )}
      </Group>
      <form onSubmit={(event) => void submit(event)}>
        <Group align="flex-end" gap="xs">
          <TextInput
            label={t`Name of the mapping`}
            maxLength={60}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="default" disabled={!typed.trim()} loading={save.isPending}>
            {t`Save the mapping`}
          </Button>
        </Group>
      </form>
    </Section>
  );
}
