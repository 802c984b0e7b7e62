import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, Radio, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { OutputOf } from '#contract/core/call.ts';
import { normalizeCode } from '#contract/core/digits.ts';
import { staffAcceptInvitation, type staffOpenInvitation } from '#contract/staff/invitations.ts';
import { staffAcceptInvitationWithPasskey, staffInvitationPasskeyOptions } from '#contract/staff/passkeys.ts';
import { passwordProblem, passwordRule, repeatProblem } from '#office/shared/accounts/new-password.ts';
import { canUsePasskeys, createPasskey, here } from '#office/shared/accounts/passkeys.ts';
import { ROLES } from '#office/shared/accounts/roles.ts';
import { ask, refusalCode } from '#office/shared/calls/client.ts';
import { formFailure, showingIn } from '#office/shared/calls/field-failure.ts';
import { useSteps } from '#office/shared/calls/use-call.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { TextLink } from '#office/shared/links.tsx';
import { AuthenticatorSetup } from './authenticator-setup.tsx';

interface InvitationFormProps {
  token: string;
  invitation: OutputOf<typeof staffOpenInvitation>;
  onAccepted: (recoveryCodes: string[]) => void;
}

export function AlreadyAccepted() {
  const { t } = useLingui();
  return <TextLink to="/">{t`If you have accepted it already, log in.`}</TextLink>;
}

export function InvitationForm({ token, invitation, onAccepted }: InvitationFormProps) {
  const { t } = useLingui();
  const { account, passwordLength, authenticator } = invitation;
  const role = t(ROLES[account.role].name);
  const form = useForm({
    initialValues: { password: '', confirmPassword: '', code: '', method: 'authenticator' },
    validate: {
      password: (typed) => passwordProblem(typed, passwordLength),
      confirmPassword: (typed, { password }) => repeatProblem(password, typed),
      code: (typed, { method }) =>
        method === 'passkey' || /^\d{6}$/.test(normalizeCode(typed)) ? null : t`Enter the 6 digits that the app shows.`,
    },
  });
  async function send({ password, code, method }: typeof form.values) {
    if (method !== 'passkey') return ask(staffAcceptInvitation, { token, password, code, totpKey: authenticator.key });
    const passkey = await createPasskey(ask(staffInvitationPasskeyOptions, { token, password, ...here }));
    return ask(staffAcceptInvitationWithPasskey, { token, password, ...passkey });
  }
  const accept = useSteps(send, {
    showsFailure: true,
    onSuccess: ({ recoveryCodes }) => onAccepted(recoveryCodes),
  });
  const submit = form.onSubmit(
    (values) => accept.mutate(values, showingIn(form)),
    (problems) => form.getInputNode(Object.keys(problems)[0] ?? '')?.focus(),
  );
  return (
    <form method="post" onSubmit={submit}>
      <Stack>
        <TextInput
          name="username"
          label={t`Username`}
          description={t`Your role: ${role}`}
          autoComplete="username"
          value={account.username}
          readOnly
        />
        <PasswordInput
          name="password"
          label={t`Password`}
          description={passwordRule(passwordLength)}
          autoComplete="new-password"
          {...form.getInputProps('password')}
        />
        <PasswordInput
          name="confirmPassword"
          label={t`Repeat the password`}
          autoComplete="new-password"
          {...form.getInputProps('confirmPassword')}
        />
        {canUsePasskeys && (
          <Radio.Group name="method" label={t`After the password, log in with`} {...form.getInputProps('method')}>
            <Stack gap="xs" mt="xs">
              <Radio value="authenticator" label={t`Authenticator app`} />
              <Radio
                value="passkey"
                label={t`Passkey`}
                description={t`Your fingerprint, face or screen lock, or a security key.`}
              />
            </Stack>
          </Radio.Group>
        )}
        {form.values.method === 'authenticator' && (
          <>
            <AuthenticatorSetup authenticator={authenticator} />
            <TextInput
              name="code"
              label={t`Verification code`}
              description={t`The 6 digits in your authenticator app.`}
              inputMode="numeric"
              autoComplete="one-time-code"
              maxLength={16}
              {...form.getInputProps('code')}
            />
          </>
        )}
        <FailureAlert error={formFailure(accept.error)} />
        {refusalCode(accept.error) === 'staff.invitation_invalid' && <AlreadyAccepted />}
        <Button type="submit" loading={accept.isPending}>{t`Accept the invitation`}</Button>
      </Stack>
    </form>
  );
}
