import { useLingui } from '@lingui/react/macro';
import { Group, NativeSelect } from '@mantine/core';
import {
  APPLICATION_STATUSES,
  staffApplications,
  type ApplicationStatus,
  type ListedApplication,
} from '#contract/staff/applications.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { Pager } from '#office/shared/lists/pager.tsx';
import { SearchBox } from '#office/shared/lists/search-box.tsx';
import { formatTime } from '#office/shared/times.ts';
import { rewardText } from './reward-text.ts';
import { STATUS_NAMES, StatusBadge } from './status-badge.tsx';

const POLL_MS = 15_000;

interface Search {
  status?: ApplicationStatus | 'all';
  member?: string;
  cursor?: string;
}

export function ApplicationsScreen({ search, onSearch }: { search: Search; onSearch: (search: Search) => void }) {
  const { t } = useLingui();
  const { status = 'pending', member, cursor } = search;
  const read = useRead(staffApplications, { status, member, cursor }, { pollMs: POLL_MS });
  const columns: Column<ListedApplication>[] = [
    {
      title: t`Application`,
      cell: ({ id, promotion }) => (
        <TextLink to="/applications/$id" params={{ id: String(id) }}>
          {promotion}
        </TextLink>
      ),
    },
    { title: t`Member`, cell: ({ username }) => username },
    { title: t`Reward`, cell: rewardText },
    { title: t`Sent on`, cell: ({ createdAt }) => formatTime(createdAt) },
    { title: t`Status`, cell: (application) => <StatusBadge status={application.status} /> },
  ];
  if (status !== 'pending')
    columns.push({
      title: t`Decided by`,
      cell: ({ decidedAt, decidedBy }) => decidedAt && (decidedBy ?? t`Command line`),
    });
  return (
    <Screen title={t`Applications`}>
      <Group align="flex-end">
        <NativeSelect
          label={t`Status`}
          flex="1 1 10rem"
          value={status}
          data={[
            ...APPLICATION_STATUSES.map((value) => ({ value, label: t(STATUS_NAMES[value]) })),
            { value: 'all', label: t`All` },
          ]}
          onChange={({ target }) => onSearch({ member, status: target.value as Search['status'] })}
        />
        <SearchBox
          label={t`Whole username`}
          value={member}
          onChange={(text) => onSearch({ status: search.status, member: text })}
        />
      </Group>
      <ReadState read={read}>
        {({ applications, next }) => (
          <>
            <DataTable
              label={t`Applications`}
              columns={columns}
              rows={applications}
              keyOf={({ id }) => id}
              empty={status === 'pending' && !member ? t`No application is waiting.` : t`No application matches.`}
            />
            <Pager cursor={cursor} next={next} onChange={(page) => onSearch({ ...search, cursor: page })} />
          </>
        )}
      </ReadState>
    </Screen>
  );
}
