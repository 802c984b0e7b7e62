import { useLingui } from '@lingui/react/macro';
import { Button, SimpleGrid } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';
import type { ImportChoices } from '#contract/staff/import-fields.ts';
import { staffDiscardImport, type Import } from '#contract/staff/imports.ts';
import { refusalCode } from '#office/shared/calls/client.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { FailureAlert, ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { useStaff } from '#office/shared/session.ts';
import { ChangeList } from './change-list.tsx';
import { ColumnTable } from './column-table.tsx';
import { DropZone } from './drop-zone.tsx';
import { FixedValues } from './fixed-values.tsx';
import { ImportStatus } from './import-status.tsx';
import { KindField } from './kind-field.tsx';
import { ReadingOptions } from './reading-options.tsx';
import { Remarks } from './remarks.tsx';
import { RenamedValues } from './renamed-values.tsx';
import { SavedMappings } from './saved-mappings.tsx';
import { startUpload, stopUpload, useUpload } from './uploads.ts';
import { useCorrections, useImport } from './use-import.ts';

function DiscardButton({ stored: { id, state } }: { stored: Import }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const discard = useWrite(staffDiscardImport, {
    done: t`The import is discarded, and nothing was changed.`,
    onSuccess() {
      stopUpload(id);
      return navigate({ to: '/imports', replace: true });
    },
  });
  const action = state === 'applying' ? t`Stop and discard` : t`Discard the import`;
  async function askFirst() {
    const text = t`Its files and your corrections are deleted. The site stays as it is.`;
    if (await confirm({ title: t`Discard this import?`, text, action, isDangerous: true })) discard.mutate({ id });
  }
  return (
    <Button variant="default" loading={discard.isPending} onClick={() => void askFirst()}>
      {action}
    </Button>
  );
}

function Review({ stored }: { stored: Import }) {
  const { t, i18n } = useLingui();
  const { username } = useStaff();
  const { shown, check } = useCorrections(stored);
  const upload = useUpload(stored.id);
  const { kind, choices, report, state, hasFile, pictureCount } = shown;
  const isSending = Boolean(upload && !upload.error);
  const isOpen = state !== 'applying' && state !== 'done';
  const canCorrect = isOpen && hasFile && !upload;
  const correct = (change: ImportChoices) => check({ kind, choices: { ...choices, ...change } });
  const corrections = report && { kind, report, choices, correct };

  // The gateway words the problems. A colleague's import is left alone, since a check would outdate their screen.
  const translate = useEffectEvent((language: string) => {
    if (state === 'checked' && shown.language !== language && shown.author === username) correct({});
  });
  useEffect(() => translate(i18n.locale), [i18n.locale]);

  const pictures = i18n.number(pictureCount);
  return (
    <>
      <ImportStatus
        shown={shown}
        upload={upload}
        checkAgain={() => {
          stopUpload(stored.id);
          correct({});
        }}
      />
      {corrections && !isSending && state !== 'applying' && <Remarks {...corrections} canCorrect={canCorrect} />}
      {report && !isSending && <ChangeList report={report} />}
      {isOpen && (
        <Section title={t`Files`}>
          {canCorrect && (
            <SimpleGrid cols={{ base: 1, xs: 2 }} maw={640}>
              <KindField value={kind} onChange={(chosen) => check({ kind: chosen, choices: {} })} />
            </SimpleGrid>
          )}
          <DropZone
            text={t`Drop a corrected file here, or pictures that the file names. Pictures so far: ${pictures}.`}
            needsRows={!hasFile}
            isBusy={isSending}
            onFiles={(files) => startUpload(shown, files)}
          />
        </Section>
      )}
      {corrections && canCorrect && (
        <>
          <ColumnTable {...corrections} />
          <FixedValues {...corrections} />
          <RenamedValues {...corrections} />
          <ReadingOptions {...corrections} />
          <SavedMappings
            kind={kind}
            value={choices}
            onChange={(mapping) => check({ kind, choices: { ...mapping, replace: choices.replace } })}
          />
        </>
      )}
    </>
  );
}

export function ImportScreen({ id }: { id: string }) {
  const { t } = useLingui();
  const read = useImport(id);
  const isGone = refusalCode(read.error) === 'staff.not_found';
  const stored = isGone ? undefined : read.data;
  const actions = (
    <>
      <ButtonLink to="/imports" variant="default">{t`All imports`}</ButtonLink>
      {stored && stored.state !== 'done' && <DiscardButton stored={stored} />}
    </>
  );
  return (
    <Screen title={stored?.fileName ?? t`Import`} actions={actions}>
      {isGone ? (
        <FailureAlert error={read.error} />
      ) : (
        <ReadState read={read}>{(value) => <Review stored={value} />}</ReadState>
      )}
    </Screen>
  );
}
