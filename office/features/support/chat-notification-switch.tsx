import { useLingui } from '@lingui/react/macro';
import { Switch } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { staffPushSettings } from '#contract/staff/push.ts';
import { CallFailure } from '#office/shared/calls/client.ts';
import { failureText } from '#office/shared/calls/failure-text.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { canPush, isToldOfChats, turnOff, turnOn } from '#office/shared/push/chat-notifications.ts';
import { useStaff } from '#office/shared/session.ts';

export function ChatNotificationSwitch() {
  const { t } = useLingui();
  const { id } = useStaff();
  const publicKey = useRead(staffPushSettings, {}, { enabled: canPush() }).data?.publicKey;
  const { mutate, isPending, error } = useMutation({ mutationFn: (work: Promise<void>) => work });
  if (!publicKey) return null;
  const isBlocked = Notification.permission === 'denied';
  const problem = error instanceof CallFailure ? failureText(error) : t`This browser could not turn notifications on.`;
  return (
    <Switch
      label={t`Tell me of new chats`}
      description={
        isBlocked
          ? t`Notifications are blocked. Allow them in the browser's settings for this site.`
          : t`In this browser, even when the office is closed, until you log out.`
      }
      error={error && problem}
      checked={isToldOfChats(id)}
      disabled={isBlocked}
      aria-busy={isPending}
      onChange={({ target }) => isPending || mutate(target.checked ? turnOn(id, publicKey) : turnOff())}
    />
  );
}
