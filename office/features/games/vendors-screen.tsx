import { useLingui } from '@lingui/react/macro';
import { Badge, Group } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { foldForSearch } from '#contract/catalogue/search-text.ts';
import { staffVendors, type ListedVendor } from '#contract/staff/games.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ImportLink } from '#office/shared/import-link.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { SearchBox } from '#office/shared/lists/search-box.tsx';
import { CloseVendorButton } from './close-buttons.tsx';

const route = getRouteApi('/_staff/games/vendors/');

export function VendorsScreen() {
  const { t } = useLingui();
  const [{ text }, navigate] = [route.useSearch(), route.useNavigate()];
  const read = useRead(staffVendors, {});
  const matches = ({ vendor, name }: ListedVendor) =>
    [vendor, name].some((known) => foldForSearch(known).includes(foldForSearch(text ?? '')));
  const columns: Column<ListedVendor>[] = [
    {
      title: t`Vendor`,
      cell: ({ vendor, name }) => (
        <TextLink to="/games/vendors/edit/$vendor" params={{ vendor }}>
          {name}
        </TextLink>
      ),
    },
    { title: t`Id`, cell: ({ vendor }) => vendor },
    { title: t`Provider`, cell: ({ provider }) => provider },
    {
      title: t`Status`,
      cell: ({ isClosed }) => (
        <Badge color={isClosed ? 'red' : 'green'}>{isClosed ? t`Closed for play` : t`Open for play`}</Badge>
      ),
    },
    {
      title: t`Actions`,
      cell: ({ vendor, name, isClosed }) => (
        <Group gap="xs">
          <ButtonLink to="/games" search={{ vendor }} variant="default" size="xs" aria-label={t`Games of ${name}`}>
            {t`Games`}
          </ButtonLink>
          <CloseVendorButton id={vendor} name={name} isClosed={isClosed} />
        </Group>
      ),
    },
  ];
  return (
    <Screen
      title={t`Vendors`}
      actions={
        <>
          <ImportLink kind="vendors" />
          <ButtonLink to="/games/vendors/new">{t`Add a vendor`}</ButtonLink>
        </>
      }
    >
      <Group>
        <SearchBox
          label={t`Name or id`}
          value={text}
          onChange={(text) => void navigate({ search: { text }, replace: true })}
        />
      </Group>
      <ReadState read={read}>
        {({ vendors }) => (
          <DataTable
            label={t`Vendors`}
            columns={columns}
            rows={vendors.filter(matches)}
            keyOf={({ vendor }) => vendor}
            empty={t`No vendor matches.`}
          />
        )}
      </ReadState>
    </Screen>
  );
}
