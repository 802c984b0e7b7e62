import { useLingui } from '@lingui/react/macro';
import { Button, Group } from '@mantine/core';
import {
  staffRemoveAccount,
  staffResetAccount,
  type Invitation,
  type ListedAccount,
} from '#contract/staff/accounts.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { useStaff } from '#office/shared/session.ts';

interface AccountActionsProps {
  account: ListedAccount;
  onChangeRole: () => void;
  onReset: (invitation: Invitation) => void;
}

const SMALL = { variant: 'default', size: 'xs' };

export function AccountActions({ account, onChangeRole, onReset }: AccountActionsProps) {
  const { t } = useLingui();
  const { id, username, state, hasDemoLogin } = account;
  const isOwn = useStaff().id === id;
  const reset = useWrite(staffResetAccount, { onSuccess: onReset });
  const remove = useWrite(staffRemoveAccount, { done: t`${username} is removed.` });
  const resetLabel = state === 'active' ? t`Reset` : t`New link`;

  async function askToReset() {
    const text =
      state === 'active'
        ? t`They are logged out, and their password, authenticator, passkeys and recovery codes stop working. You get a new invitation link to send them.`
        : t`The earlier link stops working.`;
    const title = t`Make a new invitation for ${username}?`;
    if (await confirm({ title, text, action: resetLabel })) reset.mutate({ username });
  }

  async function askToRemove() {
    const text = t`The account is logged out at once, and cannot log in again. What it did stays in the audit log.`;
    const title = t`Remove ${username}?`;
    if (await confirm({ title, text, action: t`Remove`, isDangerous: true })) remove.mutate({ username });
  }

  return (
    <Group gap="xs" justify="flex-end">
      <Button {...SMALL} onClick={onChangeRole}>{t`Change role`}</Button>
      {!isOwn && !hasDemoLogin && (
        <Button {...SMALL} loading={reset.isPending} onClick={() => void askToReset()}>
          {resetLabel}
        </Button>
      )}
      <Button {...SMALL} loading={remove.isPending} onClick={() => void askToRemove()}>{t`Remove`}</Button>
    </Group>
  );
}
