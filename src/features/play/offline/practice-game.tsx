import { useLingui } from '@lingui/react/macro';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { failureText } from '#src/domain/failure-text.ts';
import { markPlayed } from '#src/domain/offline-games/game-store.ts';
import { refreshKnownBreak, useIsOnKnownBreak } from '#src/domain/offline-games/known-break.ts';
import type { OfflineGame } from '#src/domain/offline-games/space.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { LoadingNote, Skeleton } from '#src/ui/skeleton.tsx';
import { GameFrame } from '../game-frame.tsx';
import { HomeLink, OnBreak } from '../launch-failure.tsx';
import styles from '../play-screen.module.css';
import { policyNonce, reloadForNonce } from './policy-nonce.ts';
import { practicePage } from './practice-page.ts';

/** Gives undefined while the app reloads, and null if the game cannot run. */
async function preparePage(game: OfflineGame) {
  const nonce = policyNonce();
  if (!nonce) return reloadForNonce() ? undefined : null;
  void markPlayed(game.nodeId);
  return practicePage(game, nonce);
}

interface PracticeGameProps {
  game: OfflineGame;
  title: string;
  onExit: () => void;
}

/** Runs a saved game on practice credit, unless the member is known to be on a break. */
export function PracticeGame({ game: first, title, onExit }: PracticeGameProps) {
  const { t } = useLingui();
  const [game] = useState(first);
  const isOnBreak = useIsOnKnownBreak();
  const [page, setPage] = useState<string | null>();

  useEffect(() => {
    preparePage(game).then(setPage, () => setPage(null));
  }, [game]);

  const isOnline = useAtomValue(connectivityAtom) === 'online';
  useEffect(() => {
    if (isOnline) refreshKnownBreak();
  }, [isOnline]);

  if (isOnBreak) return <OnBreak />;
  if (page === null) {
    return (
      <EmptyState urgent title={t`The game did not open`} text={failureText({ kind: 'offline' })}>
        <HomeLink primary />
      </EmptyState>
    );
  }
  if (page && isOnBreak === false) return <GameFrame source={{ page }} title={title} onExit={onExit} />;
  return (
    <>
      <Skeleton className={styles.loading} />
      <LoadingNote />
    </>
  );
}
