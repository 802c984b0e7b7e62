import { useLingui } from '@lingui/react/macro';
import { Group, SegmentedControl, Skeleton, Stack, Title } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { staffPreviewContent, type PreviewedKind } from '#contract/staff/content.ts';
import type { Texts } from '#contract/staff/records.ts';
import { ask } from '#office/shared/calls/client.ts';
import { useEditedLanguage } from '#office/shared/forms/edited-language.ts';
import { directionOf } from '#office/shared/language.ts';
import { Empty, FailureAlert } from '#office/shared/layout/read-state.tsx';
import { site } from '#office/shared/site.ts';
import { PhoneFrame } from './phone-frame.tsx';

const TYPING_PAUSE_MS = 500;

export interface PhonePreviewProps {
  kind: PreviewedKind;
  values: { title: Texts };
  /** The names of the two screens that show the item, if there are two. */
  views?: { page: string; list: string };
}

/** The form's values as a phone will show them, before they are saved. */
export function PhonePreview({ kind, values: typed, views }: PhonePreviewProps) {
  const { t } = useLingui();
  const [language, setLanguage] = useEditedLanguage();
  const [chosenView, setView] = useState<'page' | 'list'>('page');
  const [theme, setTheme] = useState<'light' | 'dark'>(site.theme === 'light' ? 'light' : 'dark');
  const [values] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const request = { kind, values, language, view: views ? chosenView : 'page' } as const;
  const preview = useQuery({
    queryKey: [staffPreviewContent.path, request],
    queryFn: async ({ signal }) => ({ ...request, page: await ask(staffPreviewContent, request, signal) }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const shown = preview.data;
  const title = shown?.values.title ?? {};
  return (
    <Stack component="section" aria-label={t`Preview`} gap="xs">
      <Group justify="space-between" gap="xs">
        <Title order={2} size="h4" flex={1}>{t`Preview`}</Title>
        {site.languages.length > 1 && (
          <SegmentedControl
            size="xs"
            aria-label={t`Language of the preview`}
            value={language}
            onChange={setLanguage}
            data={site.languages.map(({ code, name }) => ({ value: code, label: name }))}
          />
        )}
        <SegmentedControl
          size="xs"
          aria-label={t`Theme of the preview`}
          value={theme}
          onChange={setTheme}
          data={[
            { value: 'dark', label: t`Dark` },
            { value: 'light', label: t`Light` },
          ]}
        />
      </Group>
      {views && (
        <SegmentedControl
          size="xs"
          aria-label={t`Screen of the preview`}
          styles={{ label: { whiteSpace: 'normal' } }}
          value={chosenView}
          onChange={setView}
          data={[
            { value: 'page', label: views.page },
            { value: 'list', label: views.list },
          ]}
        />
      )}
      <FailureAlert error={preview.error} retry={preview.refetch} />
      {preview.isPending && (
        <Skeleton height={360} component="output" display="block" aria-busy aria-label={t`Loading`} />
      )}
      {shown?.page === null && <Empty>{t`The site does not show that screen with its present settings.`}</Empty>}
      {shown?.page && (
        <PhoneFrame
          page={shown.page}
          languageTag={site.languages.find(({ code }) => code === shown.language)?.tag ?? shown.language}
          direction={directionOf(shown.language)}
          theme={theme}
          screen={shown.page.path}
          heading={title[shown.language] ?? title.en ?? Object.values(title)[0] ?? '…'}
        />
      )}
    </Stack>
  );
}
