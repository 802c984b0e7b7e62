import { useLingui } from '@lingui/react/macro';
import { Button, Modal, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { PASSKEY_NAME_LENGTH } from '#contract/identity/webauthn.ts';
import { staffRenamePasskey } from '#contract/staff/passkeys.ts';
import { formFailure, showingIn } from '#office/shared/calls/field-failure.ts';
import { useSteps, useWrite } from '#office/shared/calls/use-call.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { OwnerInput } from './owner-input.tsx';

interface OwnerDialogProps {
  title: string;
  action: string;
  done: string;
  run: (password: string) => Promise<unknown>;
  onClose: () => void;
}

/** Confirms a change with the present password or a passkey. */
export function OwnerDialog({ title, action, done, run, onClose }: OwnerDialogProps) {
  const { t } = useLingui();
  const form = useForm({
    initialValues: { password: '' },
    validate: { password: (typed) => (typed ? null : t`Enter your password.`) },
  });
  const write = useSteps(run, { done, showsFailure: true, onSuccess: onClose });
  return (
    <Modal opened title={title} onClose={onClose}>
      <form method="post" onSubmit={form.onSubmit(({ password }) => write.mutate(password, showingIn(form)))}>
        <Stack>
          <OwnerInput name="password" data-autofocus {...form.getInputProps('password')} />
          <FailureAlert error={formFailure(write.error)} />
          <Button type="submit" loading={write.isPending}>
            {action}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}

export function RenameDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }) {
  const { t } = useLingui();
  const form = useForm({
    initialValues: { name },
    validate: { name: (typed) => (typed.trim() ? null : t`Enter a name.`) },
  });
  const rename = useWrite(staffRenamePasskey, {
    done: t`Your passkey is saved.`,
    showsFailure: true,
    onSuccess: onClose,
  });
  return (
    <Modal opened title={t`Rename ${name}`} onClose={onClose}>
      <form onSubmit={form.onSubmit((values) => rename.mutate({ id, ...values }))}>
        <Stack>
          <TextInput
            name="name"
            label={t`Name`}
            maxLength={PASSKEY_NAME_LENGTH}
            data-autofocus
            {...form.getInputProps('name')}
          />
          <FailureAlert error={rename.error} />
          <Button type="submit" loading={rename.isPending}>{t`Save`}</Button>
        </Stack>
      </form>
    </Modal>
  );
}
