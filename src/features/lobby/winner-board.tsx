import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { gameTypeOf, gameVendors, type GameCategory } from '#contract/catalogue/games.ts';
import { winnerBoard } from '#contract/play/jackpot.ts';
import { useResource } from '#src/data/use-resource.ts';
import { CATEGORIES, categoriesOf } from '#src/domain/games/game-lists.ts';
import { closePopup } from '#src/domain/navigation/popups.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { settings } from '#src/platform/settings.ts';
import { Chip } from '#src/ui/controls/chip.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { LoadingNote, Skeleton } from '#src/ui/skeleton.tsx';
import { Picture } from '#src/widgets/content/picture.tsx';
import { ErrorState } from '#src/widgets/states/error-state.tsx';
import styles from './winner-board.module.css';

function Wins({ gameCategory }: { gameCategory: GameCategory | undefined }) {
  const { t } = useLingui();
  const { value, failure, refreshing, refresh } = useResource(winnerBoard, { gameCategory });
  if (!value && failure) return <ErrorState failure={failure} retrying={refreshing} onRetry={refresh} />;
  if (!value)
    return (
      <>
        <Skeleton className={styles.loading} />
        <LoadingNote />
      </>
    );
  if (value.list.length === 0)
    return <EmptyState title={t`No winners yet`} text={t`The largest wins will be listed here.`} />;
  const wins = value.list.map(({ vo: win }) => win).sort((a, b) => b.winAmount - a.winAmount);
  return (
    <ol className={styles.wins}>
      {wins.map(({ id, nodeId, iconUrl, gameName, userName, winAmount, isJackpot }, index) => (
        <li key={id}>
          <Link to="/m/play" search={{ nodeId }}>
            <span className={styles.place}>{index + 1}</span>
            <Picture sources={[iconUrl, settings.logoUrl]} width={40} height={40} loading="lazy" />
            <span className={styles.who}>
              <b>{userName}</b> <span>{isJackpot ? t`Jackpot in ${gameName}` : gameName}</span>
            </span>{' '}
            <b className={styles.amount}>+{formatCoins(winAmount)}</b>
          </Link>
        </li>
      ))}
    </ol>
  );
}

export default function WinnerBoard() {
  const { t, i18n } = useLingui();
  const [chosen, setChosen] = useState<GameCategory>();
  const types = categoriesOf(useResource(gameVendors, {}).value)?.filter((name) => gameTypeOf(name) === name) ?? [];
  return (
    <Dialog variant="sheet" title={t`Winner board`} onClose={closePopup}>
      <fieldset aria-label={t`Categories`} className={`scroller ${styles.types}`}>
        {[undefined, ...types].map((type) => (
          <Chip key={type ?? ''} pressed={type === chosen} onClick={() => setChosen(type)}>
            {type ? i18n._(CATEGORIES[type].title) : t`All`}
          </Chip>
        ))}
      </fieldset>
      <p className={styles.note}>{t`Play money only. Coins have no cash value.`}</p>
      <div className={styles.board}>
        <Wins gameCategory={chosen} />
      </div>
    </Dialog>
  );
}
