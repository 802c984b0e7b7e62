import { useLingui } from '@lingui/react/macro';
import left from 'icon:caret-left';
import right from 'icon:caret-right';
import { useRef, useState } from 'react';
import { gameList, type GameCategory } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import { categoryTitle, listOfCategory, rowQuery, type VendorDirectory } from '#src/domain/game-lists.ts';
import { cx } from '#src/lib/class-names.ts';
import { prefersReducedMotion } from '#src/platform/page-activity.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { CATEGORY_ICONS } from '#src/widgets/category-icons.ts';
import { GameTile, TileSkeleton } from '#src/widgets/game-tile.tsx';
import styles from './lobby-row.module.css';
import { SectionHeading } from './section-heading.tsx';

const CARDS_PER_STEP = 3;
const CARD_PITCH = 114;

export function LobbyRow({ category, directory }: { category: GameCategory; directory: VendorDirectory }) {
  const { t, i18n } = useLingui();
  const { value, failure, refreshing, refresh } = useResource(gameList, rowQuery(category, directory));
  const row = useRef<HTMLUListElement>(null);
  const [position, setPosition] = useState<'start' | 'middle' | 'end'>('start');
  const title = i18n._(categoryTitle(category));

  function notePosition({ scrollLeft, scrollWidth, clientWidth }: HTMLElement) {
    setPosition(scrollLeft < 1 ? 'start' : scrollLeft + clientWidth > scrollWidth - 1 ? 'end' : 'middle');
  }
  function step(direction: number) {
    row.current?.scrollBy({
      left: direction * CARDS_PER_STEP * CARD_PITCH,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  }

  if (value?.games.length === 0) return null;
  return (
    <section className={styles.section}>
      <SectionHeading icon={CATEGORY_ICONS[category]} list={listOfCategory(category)}>
        {value && value.games.length > CARDS_PER_STEP && (
          <div className={styles.arrows}>
            <IconButton
              svg={left}
              size={16}
              label={t`Previous: ${title}`}
              aria-disabled={position === 'start'}
              onClick={() => step(-1)}
            />
            <IconButton
              svg={right}
              size={16}
              label={t`Next: ${title}`}
              aria-disabled={position === 'end'}
              onClick={() => step(1)}
            />
          </div>
        )}
      </SectionHeading>
      {!value && failure ? (
        <p className={styles.failed}>
          {t`This did not load`}
          <Button busy={refreshing} onClick={refresh}>{t`Retry`}</Button>
        </p>
      ) : (
        <ul ref={row} className={cx('scroller', styles.row)} onScroll={(event) => notePosition(event.currentTarget)}>
          {value
            ? value.games.map((game) => (
                <li key={game.nodeId}>
                  <GameTile game={game} />
                </li>
              ))
            : [1, 2, 3].map((key) => (
                <li key={key} aria-hidden>
                  <TileSkeleton />
                </li>
              ))}
        </ul>
      )}
    </section>
  );
}
