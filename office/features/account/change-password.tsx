import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { PasswordLength } from '#contract/staff/invitations.ts';
import { staffChangePassword } from '#contract/staff/own-account.ts';
import { passwordProblem, passwordRule, repeatProblem } from '#office/shared/accounts/new-password.ts';
import { formFailure, showingIn } from '#office/shared/calls/field-failure.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { useLeaveGuard } from '#office/shared/forms/use-leave-guard.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { useStaff } from '#office/shared/session.ts';
import { OwnerInput } from './owner-input.tsx';

export function ChangePassword({ passwordLength }: { passwordLength: PasswordLength }) {
  const { t } = useLingui();
  const { username } = useStaff();
  const form = useForm({
    initialValues: { oldPassword: '', newPassword: '', confirmPassword: '' },
    validate: {
      oldPassword: (typed) => (typed ? null : t`Enter your password.`),
      newPassword: (typed) => passwordProblem(typed, passwordLength),
      confirmPassword: (typed, { newPassword }) => repeatProblem(newPassword, typed),
    },
  });
  // A password manager fills in the present password unasked.
  useLeaveGuard(() => form.isDirty('newPassword'));
  const change = useWrite(staffChangePassword, {
    done: t`Your password is changed, and your other sessions have ended.`,
    showsFailure: true,
    onSuccess: form.reset,
  });
  const submit = form.onSubmit(({ oldPassword, newPassword }) =>
    change.mutate({ oldPassword, newPassword }, showingIn(form)),
  );
  return (
    <Section title={t`Password`}>
      <form method="post" onSubmit={submit}>
        <input name="username" autoComplete="username" value={username} readOnly hidden />
        <Stack>
          <OwnerInput name="oldPassword" {...form.getInputProps('oldPassword')} />
          <PasswordInput
            name="newPassword"
            label={t`New password`}
            description={passwordRule(passwordLength)}
            autoComplete="new-password"
            {...form.getInputProps('newPassword')}
          />
          <PasswordInput
            name="confirmPassword"
            label={t`Repeat the password`}
            autoComplete="new-password"
            {...form.getInputProps('confirmPassword')}
          />
          <FailureAlert error={formFailure(change.error)} />
          <Button type="submit" loading={change.isPending}>{t`Change the password`}</Button>
        </Stack>
      </form>
    </Section>
  );
}
