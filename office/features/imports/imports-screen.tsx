import { useLingui } from '@lingui/react/macro';
import { Badge, SimpleGrid, Text } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { useState } from 'react';
import type { ImportKind, Mapping } from '#contract/staff/import-fields.ts';
import { IMPORT_KEPT_DAYS } from '#contract/staff/import-limits.ts';
import { staffCreateImport, staffImports, type ListedImport } from '#contract/staff/imports.ts';
import { ask } from '#office/shared/calls/client.ts';
import { newKey } from '#office/shared/calls/new-key.ts';
import { useRead, useSteps } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { formatTime } from '#office/shared/times.ts';
import type { ChosenFile } from './chosen-files.ts';
import { DropZone } from './drop-zone.tsx';
import { KindField } from './kind-field.tsx';
import { KINDS, STATES } from './names.ts';
import { MappingField } from './saved-mappings.tsx';
import { startUpload } from './uploads.ts';
import { isWorking, showImport } from './use-import.ts';

const route = getRouteApi('/_staff/imports/');
const POLL_MS = 2000;

function NewImport({ kind }: { kind: ImportKind }) {
  const { t } = useLingui();
  const navigate = route.useNavigate();
  const [mappings, setMappings] = useState<Partial<Record<ImportKind, Mapping>>>({});
  const choices = mappings[kind] ?? {};
  // One id for every try, so that a lost answer leaves no second import behind.
  const [id] = useState(newKey);
  const start = useSteps(async (files: ChosenFile[]) => {
    const created = await ask(staffCreateImport, { id, kind, fileName: files[0]?.name ?? '', choices });
    await showImport(created);
    startUpload({ ...created, kind, choices }, files);
    await navigate({ to: '/imports/$id', params: { id } });
  });
  return (
    <Section title={t`New import`}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} maw={640}>
        <KindField value={kind} onChange={(chosen) => void navigate({ search: { kind: chosen }, replace: true })} />
        <MappingField kind={kind} value={choices} onChange={(mapping) => setMappings({ [kind]: mapping })} />
      </SimpleGrid>
      <DropZone
        text={t`Drop a CSV, Excel or JSON file here, with any pictures that it names. You see what would change before anything does.`}
        needsRows
        isBusy={start.isPending}
        onFiles={start.mutate}
      />
    </Section>
  );
}

export function ImportsScreen() {
  const { t } = useLingui();
  const { kind } = route.useSearch();
  const isAnyWorking = useRead(staffImports, {}).data?.imports.some(isWorking);
  const read = useRead(staffImports, {}, { refetchInterval: isAnyWorking ? POLL_MS : undefined });
  const days = IMPORT_KEPT_DAYS;
  const columns: Column<ListedImport>[] = [
    {
      title: t`File`,
      cell: ({ id, fileName }) => (
        <TextLink to="/imports/$id" params={{ id }}>
          {fileName}
        </TextLink>
      ),
    },
    { title: t`Kind`, cell: (row) => t(KINDS[row.kind].name) },
    { title: t`Status`, cell: ({ state }) => <Badge color={STATES[state].color}>{t(STATES[state].name)}</Badge> },
    { title: t`Staff`, cell: ({ author }) => author },
    { title: t`Time`, cell: ({ updatedAt }) => formatTime(updatedAt) },
  ];
  return (
    <Screen title={t`Imports`}>
      <NewImport kind={kind ?? read.data?.kinds[0] ?? 'games'} />
      <Section title={t`Recent imports`}>
        <Text size="sm" c="dimmed">{t`An import stays here for ${days} days, so you can come back to finish it.`}</Text>
        <ReadState read={read}>
          {({ imports }) => (
            <DataTable
              label={t`Recent imports`}
              columns={columns}
              rows={imports}
              keyOf={({ id }) => id}
              empty={t`There are no recent imports.`}
            />
          )}
        </ReadState>
      </Section>
    </Screen>
  );
}
