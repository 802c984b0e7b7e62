import fire from 'icon:fire-fill';
import { useLingui } from '@lingui/react/macro';
import { atom, useAtomValue } from 'jotai';
import { memo, type ReactNode } from 'react';
import type { Game } from '#contract/catalogue/games.ts';
import { cx } from '#src/lib/class-names.ts';
import { Icon } from '#src/ui/icon.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { GameCover } from './game-cover.tsx';
import styles from './game-tile.module.css';
import { FavouriteButton } from './favourite-button.tsx';
import { LaunchLink } from './launch-link.tsx';

interface GameTileProps {
  game: Game;
  large?: boolean;
  /** Its rank in the hot list, if that should be shown. */
  rank?: number;
  eager?: boolean;
}

/** Code that loads later, such as that of offline play, sets this to add a mark to tiles. */
export const tileMarkAtom = atom<{ of?: (game: Game) => ReactNode }>({});

function Badge({ game, rank }: GameTileProps) {
  const { t } = useLingui();
  if (game.disabled) return <span className={styles.badge}>{t`Closed`}</span>;
  if (!rank) return game.isNew === 1 && <span className={cx(styles.badge, styles.new)}>{t`New`}</span>;
  return (
    <span className={styles.badge}>
      <Icon svg={fire} size={13} />
      {t`No. ${rank}`}
    </span>
  );
}

export const GameTile = memo(function GameTile({ game, large, rank, eager }: GameTileProps) {
  return (
    <div className={styles.frame}>
      <LaunchLink target={game} className={cx(styles.tile, large && styles.large)}>
        <GameCover game={game} large={large} eager={eager} />
        <span className={styles.name}>{game.gameName}</span>
        <Badge game={game} rank={rank} />
      </LaunchLink>
      {useAtomValue(tileMarkAtom).of?.(game)}
      <FavouriteButton game={game} className={styles.heart} />
    </div>
  );
});

export function TileSkeleton({ large }: { large?: boolean }) {
  return (
    <span className={cx(styles.tile, large && styles.large)}>
      <Skeleton className={styles.cover} />
      <Skeleton className={styles.nameSkeleton} />
    </span>
  );
}
