import { useLingui } from '@lingui/react/macro';
import { Alert, SimpleGrid, Stack, Text } from '@mantine/core';
import { staffOwnAccount } from '#contract/staff/own-account.ts';
import { ROLES } from '#office/shared/accounts/roles.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { useStaff } from '#office/shared/session.ts';
import { ChangePassword } from './change-password.tsx';
import { Passkeys } from './passkeys.tsx';
import { RenewRecoveryCodes } from './renew-recovery-codes.tsx';

export function AccountScreen() {
  const { t } = useLingui();
  const { username, role } = useStaff();
  const read = useRead(staffOwnAccount, {});
  return (
    <Screen title={t`My account`}>
      <Text>
        {username} · {t(ROLES[role].name)}
      </Text>
      <ReadState read={read}>
        {({ hasDemoLogin, passkeys, passwordLength, recoveryCodesLeft }) =>
          hasDemoLogin ? (
            <Alert>{t`The logins of the demo's two accounts cannot be changed.`}</Alert>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'start' }}>
              <ChangePassword passwordLength={passwordLength} />
              <Stack miw={0}>
                <Passkeys passkeys={passkeys} />
                <RenewRecoveryCodes left={recoveryCodesLeft} />
              </Stack>
            </SimpleGrid>
          )
        }
      </ReadState>
    </Screen>
  );
}
