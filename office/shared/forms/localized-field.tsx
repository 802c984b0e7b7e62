import { useLingui } from '@lingui/react/macro';
import { Group, Input, Tabs, Text, Textarea, TextInput } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import type { Texts } from '#contract/staff/records.ts';
import { directionOf } from '../language.ts';
import { site } from '../site.ts';
import { useEditedLanguage } from './edited-language.ts';

/** It takes what `form.getInputProps` gives. */
export interface LocalizedProps {
  label: string;
  description?: string;
  required?: boolean;
  error?: ReactNode;
  value?: Texts;
  onChange: (texts: Texts) => void;
}

export interface OneLanguage {
  language: string;
  /** The field's name with its language, and what describes it. */
  aria: { 'aria-label': string; 'aria-describedby': string };
  text: string;
  setText: (text: string) => void;
}

/** A field with a tab for each of the site's languages. `children` draws the input of the chosen one. */
export function LanguageTabs(props: LocalizedProps & { children: (chosen: OneLanguage) => ReactNode }) {
  const { label, description, required, error, value = {}, onChange, children } = props;
  const { t } = useLingui();
  const id = useId();
  const [language, setLanguage] = useEditedLanguage();
  const hasText = Object.values(value).some(Boolean);
  const chosen = site.languages.find(({ code }) => code === language) ?? site.languages[0];
  function setText(text: string) {
    const { [language]: _, ...others } = value;
    onChange(text ? { ...value, [language]: text } : others);
  }
  return (
    <Tabs value={language} onChange={(code) => code && setLanguage(code)} variant="pills" color="dark.4" radius="xl">
      <Group gap={4} mb={4}>
        <Input.Label labelElement="div" required={required} flex="1 1 auto">
          {label}
        </Input.Label>
        <Tabs.List
          aria-label={t`Languages`}
          style={{ gap: 2 }}
          display={site.languages.length > 1 ? undefined : 'none'}
        >
          {site.languages.map(({ code, name }) => (
            <Tabs.Tab key={code} value={code} px="xs" py={0} mih={28} fz="xs">
              {name}
              {hasText && !value[code] && <Text span inherit fs="italic">{` · ${t`empty`}`}</Text>}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </Group>
      <Tabs.Panel value={language}>
        {children({
          language,
          aria: { 'aria-label': `${label} (${chosen.name})`, 'aria-describedby': id },
          text: value[language] ?? '',
          setText,
        })}
      </Tabs.Panel>
      <div id={id}>
        {description && <Input.Description mt={4}>{description}</Input.Description>}
        {error && <Input.Error mt={4}>{error}</Input.Error>}
      </div>
    </Tabs>
  );
}

/** Plain text in each language. */
export function LocalizedField({
  maxLength,
  multiline,
  ...field
}: LocalizedProps & { maxLength: number; multiline?: boolean }) {
  return (
    <LanguageTabs {...field}>
      {({ language, aria, text, setText }) => {
        const input = {
          'aria-label': aria['aria-label'],
          attributes: { input: aria },
          lang: language,
          dir: directionOf(language),
          maxLength,
          error: Boolean(field.error),
          value: text,
          onChange: ({ target }: { target: { value: string } }) => setText(target.value),
        };
        return multiline ? <Textarea autosize minRows={2} {...input} /> : <TextInput {...input} />;
      }}
    </LanguageTabs>
  );
}
