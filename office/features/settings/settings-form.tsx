import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { staffChangeSettings, type SettingValue } from '#contract/staff/settings.ts';
import { refusalCode } from '#office/shared/calls/client.ts';
import { failureText } from '#office/shared/calls/failure-text.ts';
import { refusedField } from '#office/shared/calls/field-failure.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { useLeaveGuard } from '#office/shared/forms/use-leave-guard.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ColourPreview } from './colour-preview.tsx';
import { settingOf, type Field, type Problems, type SiteSettings } from './field.ts';
import { findProblems } from './find-problems.ts';
import { SettingRow } from './setting-row.tsx';
import type { TabName } from './tab-names.ts';
import { TABS } from './tabs.ts';
import { useDrafts, type Draft } from './use-drafts.ts';
import { uploadIn } from './value-text.ts';

interface SettingsFormProps {
  tab: TabName;
  site: SiteSettings;
  readAgain: () => Promise<unknown>;
  /** Makes the form a step that leads on, with or without changes. */
  onContinue?: (hasChanged: boolean) => void;
}

const refusedKey = (error: unknown) =>
  refusalCode(error) === 'staff.edited_meanwhile' ? undefined : refusedField(error);

export function SettingsForm({ tab, site, readAgain, onContinue }: SettingsFormProps) {
  const { t } = useLingui();
  const { groups } = TABS[tab];
  const drafts = useDrafts(site);
  const { changes } = drafts;
  const [sent, setSent] = useState<Draft[]>([]);
  const [showsProblems, setShowsProblems] = useState(false);
  const [hasSaved, setHasSaved] = useState(false);
  const save = useWrite(staffChangeSettings, {
    done: t`The settings are saved, and in use.`,
    showsFailure: true,
    async onSuccess() {
      // Until they are read again, the fields would go back to their old values.
      await readAgain();
      // The leave guard must have seen that nothing is unsaved.
      flushSync(() => drafts.drop(sent));
      setShowsProblems(false);
      if (onContinue) onContinue(true);
      else setHasSaved(true);
    },
  });
  useLeaveGuard(() => changes.length > 0);

  function problemsOf(field: Field): Problems {
    const draft = drafts.draftOf(field.key);
    if (!draft) return {};
    if (refusedKey(save.error) === field.key && sent.includes(draft)) return { '': failureText(save.error) };
    return findProblems(field, draft.value, settingOf(site, field.key).bounds);
  }

  function submit(form: HTMLFormElement) {
    if (save.isPending) return;
    if (changes.length === 0) return onContinue?.(false);
    flushSync(() => setShowsProblems(true));
    const fields = groups.flatMap((group) => group.fields);
    const isInvalid = fields.some((field) => Object.keys(problemsOf(field)).length > 0);
    const first = form.querySelector<HTMLElement>('[data-conflict], [aria-invalid=true]');
    if (isInvalid || first?.dataset.conflict) return first?.focus();
    setSent(changes);
    save.mutate({ changes: changes.map((draft) => ({ ...draft, value: draft.value as SettingValue })) });
  }

  function discard() {
    drafts.drop(changes);
    setShowsProblems(false);
    save.reset();
  }

  const count = changes.length;
  const stepLabel = count > 0 ? t`Save and continue` : t`Continue`;
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <Stack>
        {tab === 'brand' && site.isOnStaticHost && (
          <Alert>{t`The app is on a static host. After a change here, run “lantern shell” and upload the result.`}</Alert>
        )}
        {tab === 'brand' && hasSaved && (
          <Alert color="green">
            <Group justify="space-between">
              {t`Installed apps will offer the change as an update. Reload this page to see it in the back office.`}
              <Button variant="default" size="xs" onClick={() => location.reload()}>{t`Reload`}</Button>
            </Group>
          </Alert>
        )}
        {groups.map(({ title, hint, fields }) => (
          <Section key={title.id} title={t(title)}>
            {hint && (
              <Text size="sm" c="dimmed">
                {t(hint)}
              </Text>
            )}
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
              {fields.map((field) => (
                <SettingRow
                  key={field.key}
                  field={field}
                  site={site}
                  drafts={drafts}
                  problems={showsProblems ? problemsOf(field) : {}}
                  onUndone={() => setHasSaved(true)}
                />
              ))}
            </SimpleGrid>
          </Section>
        ))}
        {tab === 'brand' && (
          <Section title={t`Preview`}>
            <ColourPreview
              name={String(drafts.valueOf('brand.name'))}
              logo={uploadIn(drafts.valueOf('brand.logo')) ?? site.fileLogo}
              accent={drafts.valueOf('brand.colors.accent')}
              background={drafts.valueOf('brand.colors.background')}
            />
          </Section>
        )}
        <Paper withBorder p="sm" pos={count > 0 ? 'sticky' : undefined} bottom={0} style={{ zIndex: 2 }}>
          <Stack gap="xs">
            {count > 0 && <FailureAlert error={save.error} />}
            <Group gap="xs" justify="flex-end">
              <Text size="sm" c="dimmed" me="auto">
                {count > 0 ? t`Unsaved changes: ${count}` : t`There are no unsaved changes.`}
              </Text>
              <Button variant="default" disabled={count === 0} onClick={discard}>{t`Discard`}</Button>
              <Button type="submit" disabled={count === 0 && !onContinue} loading={save.isPending}>
                {onContinue ? stepLabel : t`Save`}
              </Button>
            </Group>
          </Stack>
        </Paper>
      </Stack>
    </form>
  );
}
