import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import type { GameCopy } from '#contract/play/game-copy.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { resourceFor } from '#src/data/resources.ts';
import { useHasAccount } from '#src/domain/member/unread.ts';
import { useGoBack } from '#src/domain/navigation/use-go-back.ts';
import { canSaveGames, useOfflineGames } from '#src/domain/offline-games/use-offline-games.ts';
import { cx } from '#src/lib/class-names.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { gatewayAddress } from '#src/platform/settings.ts';
import { buttonClass } from '#src/ui/controls/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { LoadingNote, Skeleton } from '#src/ui/skeleton.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { GameFrame } from './game-frame.tsx';
import { LaunchFailure } from './launch-failure.tsx';
import { PracticeGame } from './offline/practice-game.tsx';
import { PracticeOffer } from './offline/practice-offer.tsx';
import { SaveButton } from './offline/save-button.tsx';
import { isRefusal, usePractice } from './offline/use-practice.ts';
import styles from './play-screen.module.css';
import type { PlayRequest } from './play-search.ts';
import { RealityCheck } from './reality-check.tsx';
import { useLaunch } from './use-launch.ts';

export function PlayScreen({ search }: { search: PlayRequest }) {
  const { t } = useLingui();
  const goBack = useGoBack();
  const launch = useLaunch(search);
  const connectivity = useAtomValue(connectivityAtom);
  const isOnline = connectivity === 'online';
  const nodeId = launch.game?.nodeId || search.nodeId;
  const offlineGames = useOfflineGames();
  const saved = offlineGames?.find((other) => other.nodeId === nodeId);
  const { isPractising, practise } = usePractice(
    Boolean(search.freePlay && saved),
    Boolean(launch.game),
    launch.failure,
  );
  const [copy, setCopy] = useState<GameCopy>();
  const game = isPractising ? undefined : launch.game;
  // A lost connection is not shown before it is known whether the game is saved.
  const failure = isPractising || !(offlineGames || isRefusal(launch.failure)) ? undefined : launch.failure;
  // Only the site's own studio may store code on the device.
  const isSavable = game?.supportPlay === 0 && game.gameUrl.startsWith('/studio/') && canSaveGames();
  const hasAccount = useHasAccount();
  const title = launch.game?.gameName ?? saved?.name ?? t`Game`;

  // A game that is running is not disturbed for a network that is merely slow.
  const isCutOff = game ? connectivity === 'offline' : !isOnline && !isPractising && !isRefusal(launch.failure);
  const offersOtherMode =
    (search.freePlay || game?.supportPlay === 0) &&
    failure?.code !== 'safer.on_break' &&
    (isPractising ? isOnline : connectivity !== 'offline');

  // Not every game reports its rounds, so the balance is fetched again after the user leaves.
  useEffect(() => {
    const balance = resourceFor(walletBalance, {});
    return () => void (balance.refreshStartedAt = 0);
  }, []);

  return (
    <div data-theme="dark" className={styles.stage}>
      <Screen title={title} className={styles.screen}>
        <TitleBar title={title}>
          {isSavable && copy && nodeId && (
            <SaveButton nodeId={nodeId} name={title} copy={copy} isKept={Boolean(saved?.isKept)} />
          )}
          {offersOtherMode && (
            <Link
              to="/m/play"
              search={{ ...search, freePlay: search.freePlay ? undefined : '1' }}
              replace
              className={cx(buttonClass(), styles.mode)}
            >
              {search.freePlay ? t`Play for coins` : t`Try free`}
            </Link>
          )}
        </TitleBar>
        {saved && isCutOff && <PracticeOffer nodeId={saved.nodeId} onPractise={search.freePlay && practise} />}
        {saved && isPractising && <PracticeGame game={saved} title={title} onExit={goBack} />}
        {game?.display === 'frame' && (
          <GameFrame
            source={{ url: gatewayAddress(game.gameUrl), keepsOrigin: game.keepsOrigin }}
            title={title}
            onExit={goBack}
            onCopy={setCopy}
          />
        )}
        {game?.display === 'window' && (
          <EmptyState title={title} text={t`This game opens in its own window.`}>
            <a
              href={gatewayAddress(game.gameUrl)}
              target="_blank"
              rel="noreferrer"
              className={buttonClass({ primary: true })}
            >{t`Open the game`}</a>
          </EmptyState>
        )}
        {game && hasAccount && !search.freePlay && <RealityCheck />}
        {failure && <LaunchFailure failure={failure} retrying={launch.launching} onRetry={launch.retry} />}
        {!game && !failure && !isPractising && (
          <>
            <Skeleton className={styles.loading} />
            <LoadingNote />
          </>
        )}
      </Screen>
    </div>
  );
}
