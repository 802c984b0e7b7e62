import controller from 'icon:game-controller';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect, useState } from 'react';
import { useIsOnKnownBreak } from '#src/domain/offline-games/known-break.ts';
import type { OfflineGame } from '#src/domain/offline-games/space.ts';
import { useListedGames } from '#src/domain/offline-games/use-listed-games.ts';
import { useOfflineGames } from '#src/domain/offline-games/use-offline-games.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { GameCover } from '#src/widgets/games/game-cover.tsx';
import { tileMarkAtom } from '#src/widgets/games/game-tile.tsx';
import styles from './offline-games.module.css';

function TileMarks({ games }: { games: OfflineGame[] }) {
  const { t } = useLingui();
  const setMark = useSetAtom(tileMarkAtom);
  const label = t`Play offline`;
  useEffect(() => {
    const saved = new Set(games.map(({ nodeId }) => nodeId));
    setMark({
      of: ({ nodeId, gameName, disabled }) =>
        saved.has(nodeId) &&
        !disabled && (
          <Link
            to="/m/play"
            search={{ freePlay: '1', nodeId }}
            aria-label={`${label}: ${gameName}`}
            className={styles.mark}
          >
            <span>{label}</span>
          </Link>
        ),
    });
    return () => setMark({});
  }, [games, label, setMark]);
  return null;
}

function GameList({ games }: { games: OfflineGame[] }) {
  return (
    <ul className={styles.list}>
      {useListedGames(games).map((game) => (
        <li key={game.nodeId}>
          <Link to="/m/play" search={{ freePlay: '1', nodeId: game.nodeId }}>
            <GameCover game={game} eager />
            {game.gameName}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** While the network is bad, marks the tiles of the games that play without it, and offers a list of them. */
export function OfflineGames() {
  const { t } = useLingui();
  const games = useOfflineGames();
  const isOnBreak = useIsOnKnownBreak();
  const session = useAtomValue(sessionAtom);
  const isOnline = useAtomValue(connectivityAtom) === 'online';
  const [isOpen, setIsOpen] = useState(false);
  if (!session || isOnBreak !== false || !games?.length) return null;
  return (
    <>
      {!isOnline && (
        <aside aria-label={t`Offline games`} className={styles.offer}>
          <TileMarks games={games} />
          <ListRows>
            <button type="button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
              <Row icon={controller} label={t`Offline games`} value={games.length} />
            </button>
          </ListRows>
        </aside>
      )}
      {isOpen && (
        <Dialog variant="sheet" title={t`Offline games`} onClose={() => setIsOpen(false)}>
          <p>{t`These play with practice credit, and never touch your balance.`}</p>
          <GameList games={games} />
        </Dialog>
      )}
    </>
  );
}
