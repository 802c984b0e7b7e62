import { useLingui } from '@lingui/react/macro';
import { Box } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { queryClient, SESSION_KEY } from '#office/shared/calls/query-client.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { useFollowSubscription } from '#office/shared/push/chat-notifications.ts';
import { StaffContext, useSession } from '#office/shared/session.ts';
import { EntryScreen } from './entry-screen.tsx';
import { LoginAgain } from './login-again.tsx';
import { LoginForm } from './login-form.tsx';

/** Someone who logs in over another's ended session gets nothing that the other had read or opened. */
function useForgetOnChange(staffId: string | undefined) {
  const previous = useRef(staffId);
  useEffect(() => {
    if (previous.current && previous.current !== staffId) {
      modals.closeAll();
      void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] });
    }
    previous.current = staffId;
  }, [staffId]);
}

/** Shows the login in place of a screen, so that the address is kept. When a session ends, the screen stays, hidden. */
export function RequireSession({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  const session = useSession();
  const [staff, setStaff] = useState(session.data);
  if (session.data && session.data !== staff) setStaff(session.data);
  useForgetOnChange(staff?.id);
  useFollowSubscription(session.data?.id);

  if (!staff) {
    if (session.isPending) return null;
    return (
      <EntryScreen>
        <Screen title={t`Back office`}>
          <ReadState read={session}>{() => <LoginForm />}</ReadState>
        </Screen>
      </EntryScreen>
    );
  }
  const hasEnded = session.data === null;
  return (
    <StaffContext value={staff}>
      <Box key={staff.id} style={{ visibility: hasEnded ? 'hidden' : undefined }}>
        {children}
      </Box>
      {hasEnded && <LoginAgain username={staff.username} />}
    </StaffContext>
  );
}
