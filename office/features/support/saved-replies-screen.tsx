import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { staffSavedReplies, type ReplyValues } from '#contract/staff/support.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { site } from '#office/shared/site.ts';

export function SavedRepliesScreen() {
  const { t } = useLingui();
  const read = useRead(staffSavedReplies, {});
  const columns: Column<ReplyValues>[] = [
    {
      title: t`Name`,
      cell: ({ id, name }) => (
        <TextLink to="/support/replies/$id" params={{ id }}>
          {name}
        </TextLink>
      ),
    },
    ...site.languages.map(({ code, tag, name }) => ({
      title: name,
      cell: ({ text }: ReplyValues) =>
        text[code] && (
          <Text size="sm" lang={tag} dir="auto" lineClamp={2}>
            {text[code]}
          </Text>
        ),
    })),
  ];
  return (
    <Screen
      title={t`Saved replies`}
      actions={
        <>
          <ButtonLink
            to="/support"
            activeOptions={{ exact: true }}
            variant="default"
          >{t`Back to the queue`}</ButtonLink>
          <ButtonLink to="/support/replies/new">{t`New saved reply`}</ButtonLink>
        </>
      }
    >
      <ReadState read={read}>
        {({ replies }) => (
          <DataTable
            label={t`Saved replies`}
            columns={columns}
            rows={replies}
            keyOf={({ id }) => id}
            empty={t`Save the answers that you give often. Everyone in support can use them.`}
          />
        )}
      </ReadState>
    </Screen>
  );
}
