import fingerprint from 'icon:fingerprint';
import * as v from 'valibot';
import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useEffect, useRef, useState } from 'react';
import { staffPasskeyLogin, staffPasskeyLoginOptions } from '#contract/staff/passkeys.ts';
import { staffLogin, type StaffMember } from '#contract/staff/session.ts';
import { canUsePasskeys, here, signWithPasskey } from '#office/shared/accounts/passkeys.ts';
import { ask, CallFailure } from '#office/shared/calls/client.ts';
import { formFailure, showingIn } from '#office/shared/calls/field-failure.ts';
import { queryClient, SESSION_KEY } from '#office/shared/calls/query-client.ts';
import { useSteps, useWrite } from '#office/shared/calls/use-call.ts';
import { Icon } from '#office/shared/icon.tsx';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';

const HasPasskey = v.object({ passkey: v.literal(true) });

async function logInWithPasskey(credentials: { username: string; password: string }) {
  const assertion = await signWithPasskey(ask(staffPasskeyLoginOptions, { ...credentials, ...here }));
  return ask(staffPasskeyLogin, { ...credentials, ...assertion });
}

const outcome = { showsFailure: true, onSuccess: (staff: StaffMember) => queryClient.setQueryData(SESSION_KEY, staff) };

/** The field for the code, and the passkey's button, appear once the gateway has asked for one of them. */
export function LoginForm({ username = '' }: { username?: string }) {
  const { t } = useLingui();
  const [needsCode, setNeedsCode] = useState(false);
  const [offersPasskey, setOffersPasskey] = useState(false);
  const codeField = useRef<HTMLInputElement>(null);
  const passkeyButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (needsCode) (passkeyButton.current ?? codeField.current)?.focus();
  }, [needsCode]);
  const form = useForm({
    initialValues: { username, password: '', code: '' },
    validate: {
      username: (typed) => (typed.trim() ? null : t`Enter your username.`),
      password: (typed) => (typed ? null : t`Enter your password.`),
    },
  });
  const login = useWrite(staffLogin, outcome);
  const passkeyLogin = useSteps(logInWithPasskey, outcome);

  function submitPasskey() {
    login.reset();
    passkeyLogin.mutate({ username: form.values.username, password: form.values.password });
  }

  function submit(values: typeof form.values) {
    passkeyLogin.reset();
    login.mutate(values, { onError });
  }

  function onError(error: unknown) {
    const asksForCode = error instanceof CallFailure && error.failure.code === 'staff.code_required';
    if (asksForCode) setOffersPasskey(canUsePasskeys && v.is(HasPasskey, error.failure.detail));
    if (asksForCode && !needsCode) setNeedsCode(true);
    else showingIn(form).onError(error);
  }

  return (
    <form method="post" onSubmit={form.onSubmit(submit)}>
      <Stack>
        <TextInput
          name="username"
          label={t`Username`}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={64}
          {...form.getInputProps('username')}
        />
        <PasswordInput
          name="password"
          label={t`Password`}
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
        {offersPasskey && (
          <Button
            ref={passkeyButton}
            variant="default"
            leftSection={<Icon svg={fingerprint} />}
            loading={passkeyLogin.isPending}
            onClick={submitPasskey}
          >{t`Use a passkey`}</Button>
        )}
        {needsCode && (
          <TextInput
            ref={codeField}
            name="code"
            label={t`Verification code`}
            description={t`The 6 digits in your authenticator app, or one of your recovery codes.`}
            autoComplete="one-time-code"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={64}
            {...form.getInputProps('code')}
          />
        )}
        <FailureAlert error={formFailure(login.error) ?? passkeyLogin.error} />
        <Button type="submit" loading={login.isPending}>{t`Log in`}</Button>
      </Stack>
    </form>
  );
}
