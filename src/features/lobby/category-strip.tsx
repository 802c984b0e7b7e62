import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import fire from 'icon:fire-duotone';
import fireFilled from 'icon:fire-fill';
import type { GameCategory } from '#contract/games.ts';
import { categoryTitle } from '#src/domain/game-lists.ts';
import { Icon } from '#src/ui/icon.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { useCentredSelection } from '#src/ui/use-centred-selection.ts';
import { CATEGORY_ICONS } from '#src/widgets/category-icons.ts';
import styles from './category-strip.module.css';

interface CategoryStripProps {
  /** Missing while they load. */
  categories: GameCategory[] | undefined;
  current: GameCategory | undefined;
}

export function CategoryStrip({ categories, current }: CategoryStripProps) {
  const { t, i18n } = useLingui();
  const strip = useCentredSelection<HTMLElement>(categories && current);
  if (categories?.length === 0) return null;
  return (
    <nav ref={strip} aria-label={t`Categories`} className="scroller">
      {[undefined, ...(categories ?? [])].map((category) => (
        <Link
          key={category ?? 'HOT'}
          to="/m/home"
          search={{ category }}
          replace
          resetScroll={false}
          activeOptions={{ explicitUndefined: true }}
          className={styles.category}
        >
          <Icon svg={category ? CATEGORY_ICONS[category] : current ? fire : fireFilled} size={26} />
          {category ? i18n._(categoryTitle(category)) : t`Hot`}
        </Link>
      ))}
      {!categories && [1, 2, 3, 4, 5, 6].map((key) => <Skeleton key={key} className={styles.category} />)}
    </nav>
  );
}
