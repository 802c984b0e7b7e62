import { createFileRoute, Outlet } from '@tanstack/react-router';
import { AppHeader } from '#src/features/shell/app-header.tsx';
import { FooterMenu } from '#src/features/shell/footer-menu.tsx';
import { TopBars } from '#src/features/shell/top-bars.tsx';

export const Route = createFileRoute('/m/_lobby')({ codeSplitGroupings: [], component: LobbyLayout });

function LobbyLayout() {
  return (
    <>
      <TopBars>
        <AppHeader />
      </TopBars>
      <Outlet />
      <FooterMenu current="home" />
    </>
  );
}
