import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { RecoveryCodes } from '#office/shared/accounts/recovery-codes.tsx';
import { refusalCode } from '#office/shared/calls/client.ts';
import { FailureAlert, ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { EntryScreen } from './entry-screen.tsx';
import { AlreadyAccepted, InvitationForm } from './invitation-form.tsx';
import { forgetAuthenticator, useInvitation } from './use-invitation.ts';

export function InvitationScreen({ token }: { token: string }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const read = useInvitation(token);
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();

  function onAccepted(codes: string[]) {
    forgetAuthenticator();
    setRecoveryCodes(codes);
  }

  return (
    <EntryScreen>
      {recoveryCodes ? (
        <Screen title={t`Recovery codes`}>
          <RecoveryCodes
            codes={recoveryCodes}
            onDone={() => void navigate({ to: read.data?.isFirstAdmin ? '/setup' : '/', replace: true })}
          />
        </Screen>
      ) : (
        <Screen title={t`Join the back office`}>
          {refusalCode(read.error) === 'staff.invitation_invalid' ? (
            <>
              <FailureAlert error={read.error} />
              <AlreadyAccepted />
            </>
          ) : (
            <ReadState read={read}>
              {(invitation) => <InvitationForm token={token} invitation={invitation} onAccepted={onAccepted} />}
            </ReadState>
          )}
        </Screen>
      )}
    </EntryScreen>
  );
}
