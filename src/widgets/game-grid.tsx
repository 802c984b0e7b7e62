import type { Game } from '#contract/games.ts';
import { LoadingNote } from '#src/ui/skeleton.tsx';
import styles from './game-grid.module.css';
import { GameTile, TileSkeleton } from './game-tile.tsx';

const LARGE_EVERY = 7;
const FIRST_SCREEN_TILES = 3;

interface GameGridProps {
  games: Game[];
  /** Skeleton tiles after the games. */
  loading?: number;
  /** The hot list opens with a large tile, and shows the rank of each large one. */
  hot?: boolean;
}

export function GameGrid({ games, loading = 0, hot = false }: GameGridProps) {
  const cells = Array.from({ length: games.length + loading }, (_, index) => {
    const large = index % LARGE_EVERY === (hot ? 0 : LARGE_EVERY - 1);
    const game = games[index];
    return (
      <li key={game?.nodeId ?? `loading ${index}`} aria-hidden={!game} className={large ? styles.large : undefined}>
        {game ? (
          <GameTile
            game={game}
            large={large}
            rank={hot && large ? index + 1 : undefined}
            eager={index < FIRST_SCREEN_TILES}
          />
        ) : (
          <TileSkeleton large={large} />
        )}
      </li>
    );
  });
  return (
    <>
      <ul className={styles.grid}>{cells}</ul>
      {loading > 0 && <LoadingNote />}
    </>
  );
}
