import { createFileRoute, Outlet } from '@tanstack/react-router';
import { Frame } from '#office/features/frame/frame.tsx';
import { RequireRole } from '#office/features/frame/require-role.tsx';
import { useLiveUpdates } from '#office/features/live/use-live-updates.ts';
import { RequireSession } from '#office/features/login/require-session.tsx';

function StaffScreens() {
  useLiveUpdates();
  return (
    <RequireSession>
      <Frame>
        <RequireRole>
          <Outlet />
        </RequireRole>
      </Frame>
    </RequireSession>
  );
}

export const Route = createFileRoute('/_staff')({ component: StaffScreens });
