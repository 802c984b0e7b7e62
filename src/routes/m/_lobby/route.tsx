import { createFileRoute, Outlet } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useFreshHearts } from '#src/domain/favourites/hearts.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { AppHeader } from '#src/features/shell/app-header.tsx';
import { FooterMenu } from '#src/features/shell/footer-menu.tsx';
import { TopBars } from '#src/features/shell/top-bars.tsx';

export const Route = createFileRoute('/m/_lobby')({ codeSplitGroupings: [], component: LobbyLayout });

function LobbyLayout() {
  const session = useAtomValue(sessionAtom);
  useFreshHearts(Boolean(session && !session.firstTimeLogin));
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
