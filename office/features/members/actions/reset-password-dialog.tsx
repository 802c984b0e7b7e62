import { useLingui } from '@lingui/react/macro';
import { Button, Code, Group, Modal, Stack, Text } from '@mantine/core';
import { staffResetMemberPassword } from '#contract/staff/members.ts';
import { CopyTextButton } from '#office/shared/copy-text-button.tsx';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { formatTime } from '#office/shared/times.ts';
import { ActionDialog, type MemberDialogProps } from './action-dialog.tsx';

interface TemporaryPasswordProps {
  password: string;
  expiresAt: number;
  onClose: () => void;
}

function TemporaryPassword({ password, expiresAt, onClose }: TemporaryPasswordProps) {
  const { t } = useLingui();
  const time = formatTime(expiresAt);
  return (
    <Modal opened title={t`Temporary password`} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Code fz="lg" p="sm" ta="center" translate="no" style={{ userSelect: 'all' }}>
          {password}
        </Code>
        <Text>{t`Give it to the member now, since it is not shown again. It works for one login, until ${time}. They must then choose a new password.`}</Text>
        <Group justify="flex-end" gap="xs">
          <CopyTextButton text={password} label={t`Copy`} data-autofocus />
          <Button onClick={onClose}>{t`Done`}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}

export function ResetPasswordDialog({ member: { id, username }, onClose }: MemberDialogProps) {
  const { t } = useLingui();
  const reset = useWrite(staffResetMemberPassword, { showsFailure: true });
  if (reset.data) return <TemporaryPassword {...reset.data} onClose={onClose} />;
  return (
    <ActionDialog
      title={t`Reset the password of ${username}?`}
      action={t`Reset the password`}
      write={reset}
      isDangerous
      onSubmit={() => reset.mutate({ memberId: id })}
      onClose={onClose}
    >
      <Text>{t`Their password and passkeys stop working, they are logged out everywhere, and their failed logins are forgotten. You get a temporary password to give them.`}</Text>
      <Text>{t`First make sure that you are talking to the account's owner.`}</Text>
    </ActionDialog>
  );
}
