import { createFileRoute, Outlet } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useFreshFavourites } from '#src/domain/favourites/favourites.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { AppHeader } from '#src/features/menus/app-header.tsx';
import { FooterMenu } from '#src/features/menus/footer-menu.tsx';
import { TopBars } from '#src/features/menus/top-bars.tsx';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { useLazyModule } from '#src/platform/use-lazy-module.ts';

export const Route = createFileRoute('/m/_lobby')({ codeSplitGroupings: [], component: LobbyLayout });

const loadOfflineGames = () => import('#src/features/offline-games/offline-games.tsx');

function LobbyLayout() {
  const session = useAtomValue(sessionAtom);
  useFreshFavourites(Boolean(session && !session.firstTimeLogin));
  const offline = useLazyModule(loadOfflineGames, useAtomValue(connectivityAtom) !== 'online' && Boolean(session));
  return (
    <>
      <TopBars>
        <AppHeader />
      </TopBars>
      {offline && <offline.OfflineGames />}
      <Outlet />
      <FooterMenu current="home" />
    </>
  );
}
