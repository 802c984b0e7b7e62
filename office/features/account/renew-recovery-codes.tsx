import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { staffRenewRecoveryCodes } from '#contract/staff/own-account.ts';
import { RecoveryCodes } from '#office/shared/accounts/recovery-codes.tsx';
import { formFailure, showingIn } from '#office/shared/calls/field-failure.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { useLeaveGuard } from '#office/shared/forms/use-leave-guard.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { OwnerInput } from './owner-input.tsx';

export function RenewRecoveryCodes({ left }: { left: number }) {
  const { t } = useLingui();
  const form = useForm({
    initialValues: { password: '' },
    validate: { password: (typed) => (typed ? null : t`Enter your password.`) },
  });
  const renew = useWrite(staffRenewRecoveryCodes, { showsFailure: true, onSuccess: form.reset });
  useLeaveGuard(() => renew.isSuccess);
  return (
    <Section title={t`Recovery codes`}>
      {renew.data ? (
        <RecoveryCodes codes={renew.data.recoveryCodes} onDone={renew.reset} />
      ) : (
        <form method="post" onSubmit={form.onSubmit((values) => renew.mutate(values, showingIn(form)))}>
          <Stack>
            <Text>{t`Unused codes: ${left}. Making new ones cancels them.`}</Text>
            <OwnerInput name="password" {...form.getInputProps('password')} />
            <FailureAlert error={formFailure(renew.error)} />
            <Button type="submit" variant="default" loading={renew.isPending}>{t`Make new codes`}</Button>
          </Stack>
        </form>
      )}
    </Section>
  );
}
