import check from 'icon:check-circle-fill';
import fingerprint from 'icon:fingerprint';
import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isPasskeyConfirmation } from '#contract/identity/passkey-confirmation.ts';
import { staffOwnAccount } from '#contract/staff/own-account.ts';
import { staffConfirmWithPasskey, staffConfirmWithPasskeyOptions } from '#contract/staff/passkeys.ts';
import { canUsePasskeys, here, signWithPasskey } from '#office/shared/accounts/passkeys.ts';
import { ask } from '#office/shared/calls/client.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { Icon } from '#office/shared/icon.tsx';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';

interface OwnerInputProps {
  name: string;
  value?: string;
  error?: ReactNode;
  onChange: (value: string) => void;
}

/** Asks for the present password, or for a passkey, whose confirmation then is the field's value. */
export function OwnerInput({ value = '', onChange, ...input }: OwnerInputProps) {
  const { t } = useLingui();
  const hasPasskey = useRead(staffOwnAccount, {}).data?.passkeys.some(({ host }) => host === location.hostname);
  const confirm = useMutation({
    mutationFn: async () =>
      ask(staffConfirmWithPasskey, await signWithPasskey(ask(staffConfirmWithPasskeyOptions, here))),
    onSuccess: ({ confirmation }) => onChange(confirmation),
  });
  const isConfirmed = isPasskeyConfirmation(value);
  return (
    <Stack gap="xs">
      {!isConfirmed && (
        <PasswordInput
          {...input}
          label={t`Present password`}
          autoComplete="current-password"
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      {(isConfirmed || (canUsePasskeys && hasPasskey)) && (
        <Button
          variant="default"
          aria-live="polite"
          leftSection={<Icon svg={isConfirmed ? check : fingerprint} />}
          loading={confirm.isPending}
          onClick={() => confirm.mutate()}
        >
          {isConfirmed ? t`Passkey accepted` : t`Use a passkey`}
        </Button>
      )}
      <FailureAlert error={confirm.error} />
    </Stack>
  );
}
