import { useLingui } from '@lingui/react/macro';
import { Paper, Stack, Text } from '@mantine/core';
import type { OutputOf } from '#contract/core/call.ts';
import { staffChatState } from '#contract/staff/support.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { MemberCard } from '#office/shared/members/member-card.tsx';
import { useStaff } from '#office/shared/session.ts';
import { ChatActions } from './chat-actions.tsx';
import { MessageLog } from './message-log.tsx';
import { POLL_MS } from './polling.ts';
import { ReplyForm } from './reply-form.tsx';
import styles from './support.module.css';
import { useChatMessages } from './use-chat-messages.ts';

interface ChatProps {
  memberId: string;
  state: OutputOf<typeof staffChatState>;
  polledAt: number;
}

function Chat({ memberId, state, polledAt }: ChatProps) {
  const { t } = useLingui();
  const { username } = useStaff();
  const thread = useChatMessages(memberId, state.lastMessageId, polledAt);
  const { read, messages, shownId } = thread;
  const isTaken = state.assignee !== null && state.assignee !== username;
  return (
    <Paper component="section" aria-label={t`Chat`} withBorder p="sm">
      <Stack gap="sm">
        {state.lastMessageId > 0 && <ChatActions memberId={memberId} state={state} shownId={shownId} />}
        <ReadState read={read}>
          {() => (
            <>
              <MessageLog username={state.username} thread={thread} />
              {state.hasChat ? (
                <ReplyForm memberId={memberId} messages={messages} shownId={shownId} isTaken={isTaken} />
              ) : (
                <Text c="dimmed">{t`A trial or a closed account cannot get messages.`}</Text>
              )}
            </>
          )}
        </ReadState>
      </Stack>
    </Paper>
  );
}

export function ChatScreen({ memberId }: { memberId: string }) {
  const { t } = useLingui();
  const read = useRead(staffChatState, { memberId }, { pollMs: POLL_MS });
  const username = read.data?.username;
  return (
    <Screen
      title={username ? t`Chat with ${username}` : t`Chat`}
      actions={
        <ButtonLink to="/support" activeOptions={{ exact: true }} variant="default">{t`Back to the queue`}</ButtonLink>
      }
    >
      <ReadState read={read}>
        {(state) => (
          <div className={styles.columns}>
            <Chat memberId={memberId} state={state} polledAt={read.dataUpdatedAt} />
            <MemberCard memberId={memberId} />
          </div>
        )}
      </ReadState>
    </Screen>
  );
}
