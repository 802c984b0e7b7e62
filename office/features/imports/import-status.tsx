import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { ImportReport } from '#contract/staff/import-fields.ts';
import { staffApplyImport, type Import } from '#contract/staff/imports.ts';
import { ask } from '#office/shared/calls/client.ts';
import { refusalText } from '#office/shared/calls/failure-text.ts';
import { queryClient } from '#office/shared/calls/query-client.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { Facts } from '#office/shared/layout/facts.tsx';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { KINDS } from './names.ts';
import { JobProgress, ProgressBar } from './progress-bar.tsx';
import type { Upload } from './uploads.ts';
import { isWorking, showImport } from './use-import.ts';

const SHOWN_VENDORS = 20;

const rowsToStore = ({ added, changed, removed }: ImportReport) => added + changed + removed;

function Counts({ report, isDone }: { report: ImportReport; isDone: boolean }) {
  const { t, i18n } = useLingui();
  const { added, changed, removed, unchanged, newVendors } = report;
  const more = newVendors.length - SHOWN_VENDORS;
  const vendors = [...newVendors.slice(0, SHOWN_VENDORS), ...(more > 0 ? [t`and ${more} more`] : [])];
  return (
    <>
      <Facts
        facts={[
          [isDone ? t`Added` : t`To add`, i18n.number(added)],
          [isDone ? t`Changed` : t`To change`, i18n.number(changed)],
          [isDone ? t`Removed` : t`To remove`, i18n.number(removed)],
          [t`Unchanged`, i18n.number(unchanged)],
        ]}
      />
      {vendors.length > 0 && (
        <Text size="sm">
          {t`New vendors`}: {vendors.join(', ')}
        </Text>
      )}
    </>
  );
}

function useHeadline({ state, report, hasFile }: Import, upload: Upload | undefined) {
  const { t } = useLingui();
  if (upload)
    return upload.error ? t`The upload has stopped.` : t`Keep the office open until the files have been sent.`;
  if (state === 'uploading') {
    return hasFile
      ? t`The upload has not finished. Add any pictures that are missing, or check what has arrived.`
      : t`The file has not arrived whole. If nobody is still sending it, choose it again.`;
  }
  if (state === 'checking') return t`The file is being checked.`;
  if (state === 'applying') return t`The import is under way. It goes on if you leave this page.`;
  if (state === 'done') return t`The import is done.`;
  if (state === 'failed' || !report) return t`The server failed, and nothing was imported. Its log has the cause.`;
  if (report.problemCount > 0) return t`Nothing can be imported until the problems below are mended.`;
  return rowsToStore(report) > 0 ? t`The file is ready. Nothing has changed yet.` : t`The file would change nothing.`;
}

interface ImportStatusProps {
  shown: Import;
  upload: Upload | undefined;
  checkAgain: () => void;
}

/** Says where the import stands, and offers its next step. */
export function ImportStatus({ shown, upload, checkAgain }: ImportStatusProps) {
  const { t } = useLingui();
  const { id, kind, revision, state, report, hasFile, wasOutdated } = shown;
  const headline = useHeadline(shown, upload);
  // Each button here goes away when it is pressed, so the focus moves to what it brought about.
  const outcome = useRef<HTMLOutputElement>(null);
  const apply = useMutation({
    mutationFn: (input: { id: string; revision: number }) => ask(staffApplyImport, input),
    onSuccess: showImport,
    // If only the answer was lost, this finds the import under way.
    onError: () => void queryClient.invalidateQueries(),
  });
  async function start({ removed }: ImportReport) {
    const title = plural(removed, { one: 'Delete # row?', other: 'Delete # rows?' });
    const text = t`The import deletes what the file does not have. This cannot be undone.`;
    if (removed > 0 && !(await confirm({ title, text, action: t`Import and delete`, isDangerous: true }))) return;
    outcome.current?.focus();
    apply.mutate({ id, revision });
  }

  const isSending = upload && !upload.error;
  const isIdle = !isSending && !isWorking(shown);
  const isGood = report?.problemCount === 0 && !upload && state !== 'uploading' && state !== 'failed';
  const count = report ? rowsToStore(report) : 0;
  return (
    <Section title={t(KINDS[kind].name)}>
      <Text component="output" ref={outcome} tabIndex={-1} fw={600}>
        {headline}
      </Text>
      {wasOutdated && <Alert color="red">{refusalText('staff.import_outdated')}</Alert>}
      {isSending && <ProgressBar text={t`Sending the files`} share={upload.sent / upload.total} />}
      {!upload && isWorking(shown) && <JobProgress shown={shown} />}
      {isGood && <Counts report={report} isDone={state === 'done'} />}
      <FailureAlert error={upload?.error} retry={upload?.resume} />
      {state === 'checked' && <FailureAlert error={apply.error} />}
      {isIdle && (
        <Group gap="xs">
          {isGood && state === 'checked' && count > 0 && (
            <Button loading={apply.isPending} onClick={() => void start(report)}>
              {plural(count, { one: 'Import # change', other: 'Import # changes' })}
            </Button>
          )}
          {state === 'done' && <ButtonLink to={KINDS[kind].list}>{t`Open the list`}</ButtonLink>}
          {state !== 'done' && hasFile && (
            <Button
              variant="default"
              onClick={() => {
                outcome.current?.focus();
                checkAgain();
              }}
            >{t`Check again`}</Button>
          )}
        </Group>
      )}
    </Section>
  );
}
