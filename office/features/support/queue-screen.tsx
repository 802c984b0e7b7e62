import { useLingui } from '@lingui/react/macro';
import { Badge, Group, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { staffChatQueue, type ChatQueue, type QueuedChat } from '#contract/staff/support.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { Empty, ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { Pager } from '#office/shared/lists/pager.tsx';
import { formatTime } from '#office/shared/times.ts';
import { AssigneeBadge } from './assignee-badge.tsx';
import { ChatNotificationSwitch } from './chat-notification-switch.tsx';
import { POLL_MS } from './polling.ts';
import styles from './support.module.css';

interface QueueSearch {
  queue?: ChatQueue;
  cursor?: string;
}

function ChatRow({ chat: { memberId, username, assignee, waitingSince, last } }: { chat: QueuedChat }) {
  const { t } = useLingui();
  const time = formatTime(waitingSince ?? last.createdAt);
  const { preview } = last;
  return (
    <Paper component="li" withBorder px="md" py="sm" className={styles.row}>
      <Group justify="space-between" gap="4px 12px">
        <Group gap="4px 8px">
          <TextLink to="/support/$memberId" params={{ memberId }} fw={600}>
            {username}
          </TextLink>
          {assignee && <AssigneeBadge assignee={assignee} />}
        </Group>
        {waitingSince ? (
          <Badge color="red">{t`Waiting since ${time}`}</Badge>
        ) : (
          <Text size="sm" c="dimmed">
            {time}
          </Text>
        )}
      </Group>
      <Text size="sm" c={waitingSince ? undefined : 'dimmed'} truncate>
        {last.fromStaff ? t`Staff: ${preview}` : preview}
      </Text>
    </Paper>
  );
}

export function QueueScreen({ search, onSearch }: { search: QueueSearch; onSearch: (search: QueueSearch) => void }) {
  const { t } = useLingui();
  const { queue = 'waiting', cursor } = search;
  const read = useRead(staffChatQueue, { queue, cursor }, { pollMs: POLL_MS });
  const empty = {
    waiting: t`Nobody is waiting for an answer.`,
    mine: t`You are not answering any chat.`,
    all: t`Nobody has written yet.`,
  };
  return (
    <Screen
      title={t`Support`}
      actions={<ButtonLink to="/support/replies" variant="default">{t`Saved replies`}</ButtonLink>}
    >
      <ChatNotificationSwitch />
      <SegmentedControl<ChatQueue>
        aria-label={t`Chats to show`}
        maw={420}
        value={queue}
        data={[
          { value: 'waiting', label: t`Waiting` },
          { value: 'mine', label: t`Mine` },
          { value: 'all', label: t`All` },
        ]}
        onChange={(chosen) => onSearch({ queue: chosen })}
      />
      <ReadState read={read}>
        {({ chats, next }) => (
          <>
            {chats.length === 0 ? (
              <Empty>{empty[queue]}</Empty>
            ) : (
              <Stack component="ul" aria-label={t`Chats`} gap="xs" p={0} m={0}>
                {chats.map((chat) => (
                  <ChatRow key={chat.memberId} chat={chat} />
                ))}
              </Stack>
            )}
            <Pager cursor={cursor} next={next} onChange={(page) => onSearch({ ...search, cursor: page })} />
          </>
        )}
      </ReadState>
    </Screen>
  );
}
