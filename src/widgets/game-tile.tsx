import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import fire from 'icon:fire-fill';
import { memo } from 'react';
import type { Game } from '#contract/games.ts';
import { savesDataAtom } from '#src/domain/preferences.ts';
import { cx } from '#src/lib/class-names.ts';
import { store } from '#src/lib/store.ts';
import { settings } from '#src/platform/settings.ts';
import { Icon } from '#src/ui/icon.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import styles from './game-tile.module.css';
import { Picture } from './picture.tsx';

function StandIn({ game }: { game: Game }) {
  const hue = Array.from(game.nodeId).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  return (
    <span aria-hidden className={styles.standIn} style={{ backgroundColor: `hsl(${hue} 55% 30%)` }}>
      <Picture sources={[settings.logoUrl]} width={44} height={44} />
      {game.gameName}
    </span>
  );
}

interface GameTileProps {
  game: Game;
  large?: boolean;
  /** Its place in the hot list, when that should be shown. */
  rank?: number;
  /** On the first screen, where lazy loading would only delay it. */
  eager?: boolean;
}

export const GameTile = memo(function GameTile({ game, large, rank, eager }: GameTileProps) {
  const { t } = useLingui();
  const sharper = large && !store.get(savesDataAtom);
  return (
    <Link
      to="/m/play"
      search={{ nodeId: game.nodeId }}
      preload={false}
      data-node-id={game.nodeId}
      className={cx(styles.tile, large && styles.large)}
    >
      <span className={styles.cover}>
        <Picture
          sources={sharper ? [game.mobileLargeIcon, game.iconUrl] : [game.iconUrl]}
          standIn={<StandIn game={game} />}
          loading={eager ? 'eager' : 'lazy'}
          width={240}
          height={320}
        />
      </span>
      <span className={styles.name}>{game.gameName}</span>
      {rank ? (
        <span className={styles.badge}>
          <Icon svg={fire} size={13} />
          {t`No. ${rank}`}
        </span>
      ) : (
        game.isNew === 1 && <span className={cx(styles.badge, styles.new)}>{t`New`}</span>
      )}
    </Link>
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
