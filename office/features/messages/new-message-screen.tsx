import { useLingui } from '@lingui/react/macro';
import { staffMessage, staffMessageSegment, type SentMessage } from '#contract/staff/messages.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { useMayCall } from '#office/shared/session.ts';
import { MessageForm, type MessageValues } from './message-form.tsx';

/** `member` is a username to write to, and `copyId` a message to start from. */
export function NewMessageScreen({ member = '', copyId }: { member?: string; copyId?: string }) {
  const { t } = useLingui();
  const maySegment = useMayCall()(staffMessageSegment);
  const copied = useRead(staffMessage, { id: copyId ?? '' }, { enabled: Boolean(copyId) });
  const valuesFrom = (original?: SentMessage): MessageValues => ({
    audience: original?.segment && maySegment ? 'segment' : 'member',
    member: original?.member?.username ?? member,
    segment: original?.segment ?? {},
    title: original?.title ?? {},
    body: original?.body ?? {},
    link: original?.link ?? '',
    sendAt: null,
    push: Boolean(original?.push),
  });
  return (
    <Screen title={t`New message`}>
      {copyId ? (
        <ReadState read={copied}>{(original) => <MessageForm initialValues={valuesFrom(original)} />}</ReadState>
      ) : (
        <MessageForm initialValues={valuesFrom()} />
      )}
    </Screen>
  );
}
