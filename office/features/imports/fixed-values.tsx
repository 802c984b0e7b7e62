import { useLingui } from '@lingui/react/macro';
import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useState, type FormEvent } from 'react';
import { Section } from '#office/shared/layout/section.tsx';
import { ChoiceLine } from './choice-line.tsx';
import { without, type Corrections } from './corrections.ts';
import { columnLabel } from './names.ts';

/** Values that every row gets, for a column that the file lacks. */
export function FixedValues({ report, choices, correct }: Corrections) {
  const { t } = useLingui();
  const [chosen, choose] = useState('');
  const [typed, setTyped] = useState('');
  const fixed = Object.entries(choices.set ?? {});
  const given = new Set([...report.columns.map(({ ours }) => ours), ...fixed.map(([name]) => name)]);
  const free = report.knownColumns.filter(({ name }) => !given.has(name));
  const column = free.find(({ name }) => name === chosen) ?? free.find(({ isRequired }) => isRequired) ?? free[0];
  const value = column?.choices && !column.choices.includes(typed) ? column.choices[0] : typed.trim();
  if (!column && fixed.length === 0) return null;

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!column || !value) return;
    correct({ set: { ...choices.set, [column.name]: value } });
    setTyped('');
  }
  return (
    <Section title={t`One value for every row`}>
      <Text
        size="sm"
        c="dimmed"
      >{t`Fill in a column that the file lacks, such as the vendor of a list of games.`}</Text>
      {fixed.map(([name, text]) => (
        <ChoiceLine
          key={name}
          name={columnLabel(name)}
          value={text}
          onRemove={() => correct({ set: without(choices.set, name) })}
        />
      ))}
      {column && (
        <form onSubmit={submit}>
          <Group align="flex-end" gap="xs">
            <NativeSelect
              label={t`Column`}
              miw={0}
              data={free.map(({ name }) => ({ value: name, label: columnLabel(name) }))}
              value={column.name}
              onChange={({ target }) => {
                choose(target.value);
                setTyped('');
              }}
            />
            {column.choices ? (
              <NativeSelect
                label={t`Value`}
                data={column.choices}
                value={value}
                onChange={({ target }) => setTyped(target.value)}
              />
            ) : (
              <TextInput
                label={t`Value`}
                maxLength={2000}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            )}
            <Button type="submit" variant="default" disabled={!value}>{t`Set the value`}</Button>
          </Group>
        </form>
      )}
    </Section>
  );
}
