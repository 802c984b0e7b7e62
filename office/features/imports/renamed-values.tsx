import { useLingui } from '@lingui/react/macro';
import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useState, type FormEvent } from 'react';
import { Section } from '#office/shared/layout/section.tsx';
import { ChoiceLine } from './choice-line.tsx';
import { isRenamedValue, without, type Corrections } from './corrections.ts';
import { columnLabel } from './names.ts';

/** Reads a source's own word, such as its name for a type of game, as one of a column's choices. */
export function RenamedValues({ report, choices, correct }: Corrections) {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [chosen, choose] = useState('');
  const groups = report.knownColumns.flatMap(({ name, choices: items }) =>
    items && report.columns.some(({ ours }) => ours === name) ? { group: columnLabel(name), items } : [],
  );
  const all = groups.flatMap(({ items }) => items);
  const value = all.includes(chosen) ? chosen : all[0];
  const renamed = Object.entries(choices.map ?? {}).filter(([, ours]) => isRenamedValue(report, ours));
  if (!value && renamed.length === 0) return null;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!value || !typed.trim()) return;
    correct({ map: { ...choices.map, [typed.trim()]: value } });
    setTyped('');
  }
  return (
    <Section title={t`Other names for values`}>
      <Text
        size="sm"
        c="dimmed"
      >{t`Say what a word in the file means, such as a source's own name for a type of game.`}</Text>
      {renamed.map(([theirs, ours]) => (
        <ChoiceLine
          key={theirs}
          name={theirs}
          value={ours}
          onRemove={() => correct({ map: without(choices.map, theirs) })}
        />
      ))}
      {value && (
        <form onSubmit={submit}>
          <Group align="flex-end" gap="xs">
            <TextInput
              label={t`Word in the file`}
              maxLength={200}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <NativeSelect
              label={t`Read as`}
              miw={0}
              data={groups}
              value={value}
              onChange={({ target }) => choose(target.value)}
            />
            <Button type="submit" variant="default" disabled={!typed.trim()}>{t`Add the name`}</Button>
          </Group>
        </form>
      )}
    </Section>
  );
}
