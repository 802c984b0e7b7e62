import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { staffMessages, type MessageList, type SentMessage } from '#contract/staff/messages.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { Pager } from '#office/shared/lists/pager.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { formatTime } from '#office/shared/times.ts';
import { audienceText } from './audience-text.ts';
import { StateBadge } from './state-badge.tsx';

const POLL_MS = 5000;

interface Search {
  show?: MessageList;
  cursor?: string;
}

export function MessagesScreen({ search, onSearch }: { search: Search; onSearch: (search: Search) => void }) {
  const { t, i18n } = useLingui();
  const { show = 'all', cursor } = search;
  const read = useRead(staffMessages, { show, cursor }, { pollMs: POLL_MS });
  const columns: Column<Omit<SentMessage, 'body' | 'link'>>[] = [
    {
      title: t`Title`,
      cell: ({ id, title }) => (
        <TextLink to="/messages/$id" params={{ id: String(id) }}>
          {inOwnLanguage(title)}
        </TextLink>
      ),
    },
    { title: t`Recipients`, cell: audienceText },
    { title: t`Time`, cell: ({ sendAt }) => formatTime(sendAt) },
    { title: t`Written by`, cell: ({ author }) => author ?? t`Command line` },
    { title: t`Status`, cell: (message) => <StateBadge message={message} /> },
    { title: t`Inboxes`, isNumber: true, cell: ({ sent }) => sent > 0 && i18n.number(sent) },
    { title: t`Notifications sent`, isNumber: true, cell: ({ push }) => push && i18n.number(push.sent) },
  ];
  return (
    <Screen title={t`Messages`} actions={<ButtonLink to="/messages/new">{t`New message`}</ButtonLink>}>
      <SegmentedControl<MessageList>
        aria-label={t`Messages to show`}
        maw={420}
        value={show}
        data={[
          { value: 'all', label: t`All` },
          { value: 'scheduled', label: t`Scheduled` },
          { value: 'segments', label: t`To segments` },
        ]}
        onChange={(chosen) => onSearch({ show: chosen })}
      />
      <ReadState read={read}>
        {({ messages, next }) => (
          <>
            <DataTable
              label={t`Messages`}
              columns={columns}
              rows={messages}
              keyOf={({ id }) => id}
              empty={show === 'scheduled' ? t`No message is scheduled.` : t`No message has been written yet.`}
            />
            <Pager cursor={cursor} next={next} onChange={(page) => onSearch({ ...search, cursor: page })} />
          </>
        )}
      </ReadState>
    </Screen>
  );
}
