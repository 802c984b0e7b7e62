import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type { ListedPasskey } from '#contract/identity/passkey-list.ts';
import { staffAddPasskey, staffAddPasskeyOptions, staffRemovePasskey } from '#contract/staff/passkeys.ts';
import { canUsePasskeys, createPasskey, here } from '#office/shared/accounts/passkeys.ts';
import { ask } from '#office/shared/calls/client.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { formatTime } from '#office/shared/times.ts';
import { OwnerDialog, RenameDialog } from './passkey-dialogs.tsx';

const addPasskey = async (password: string) =>
  ask(staffAddPasskey, await createPasskey(ask(staffAddPasskeyOptions, { password, ...here })));

function PasskeyRow({ passkey }: { passkey: ListedPasskey }) {
  const { t } = useLingui();
  const [dialog, setDialog] = useState<'rename' | 'remove'>();
  const close = () => setDialog(undefined);
  const { id, host, createdAt, lastUsedAt } = passkey;
  const name = passkey.name || t`Unknown device`;
  const when = formatTime(lastUsedAt ?? createdAt);
  return (
    <Group component="li" justify="space-between" gap="xs">
      <Stack gap={0} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text fw={600}>{name}</Text>
        <Text size="sm">
          {host} · {t`Last used ${when}`}
        </Text>
      </Stack>
      <Group gap="xs">
        <Button
          variant="default"
          size="xs"
          aria-label={t`Rename ${name}`}
          onClick={() => setDialog('rename')}
        >{t`Rename`}</Button>
        <Button
          variant="default"
          size="xs"
          aria-label={t`Remove ${name}`}
          onClick={() => setDialog('remove')}
        >{t`Remove`}</Button>
      </Group>
      {dialog === 'rename' && <RenameDialog id={id} name={name} onClose={close} />}
      {dialog === 'remove' && (
        <OwnerDialog
          title={t`Remove ${name}`}
          action={t`Remove`}
          done={t`The passkey is removed.`}
          run={(password) => ask(staffRemovePasskey, { id, password })}
          onClose={close}
        />
      )}
    </Group>
  );
}

export function Passkeys({ passkeys }: { passkeys: ListedPasskey[] }) {
  const { t } = useLingui();
  const [isAdding, setAdding] = useState(false);
  if (!canUsePasskeys && passkeys.length === 0) return null;
  return (
    <Section title={t`Passkeys`}>
      <Text>{t`After your password, a passkey logs you in with your fingerprint, face or screen lock, in place of a code.`}</Text>
      {passkeys.length > 0 && (
        <Stack component="ul" gap="sm" m={0} p={0}>
          {passkeys.map((passkey) => (
            <PasskeyRow key={passkey.id} passkey={passkey} />
          ))}
        </Stack>
      )}
      {canUsePasskeys && <Button variant="default" onClick={() => setAdding(true)}>{t`Add a passkey`}</Button>}
      {isAdding && (
        <OwnerDialog
          title={t`Add a passkey`}
          action={t`Continue`}
          done={t`Your passkey is saved.`}
          run={addPasskey}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
