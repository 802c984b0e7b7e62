import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useState } from 'react';
import { gameVendors, type GameCategory } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import { HOME_BANNERS } from '#src/domain/game-lists.ts';
import { settings } from '#src/platform/settings.ts';
import { Banners } from '#src/widgets/banners.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { CategoryStrip } from './category-strip.tsx';
import { CategoryGrid, HotGrid } from './home-grids.tsx';
import styles from './home-screen.module.css';
import { LobbyRow } from './lobby-row.tsx';

const FIRST_YEAR = 2024;

function HomeFooter() {
  const { t } = useLingui();
  const { minimumAge, name } = settings;
  const [thisYear] = useState(() => new Date().getFullYear());
  return (
    <footer className={styles.footer}>
      <p>{t`Play money only. Coins have no cash value.`}</p>
      <p>{t`For ages ${minimumAge} and over. Play for fun, and take breaks.`}</p>
      <p>
        © {FIRST_YEAR}–{thisYear} {name}
      </p>
    </footer>
  );
}

export function HomeScreen({ category }: { category: GameCategory | undefined }) {
  const { t } = useLingui();
  const { value: directory, failure } = useResource(gameVendors, {});
  const categories = directory?.sorting.map(({ gameCategory }) => gameCategory) ?? (failure && []);
  // The rows are below the first screen, so they render after it has been painted.
  const rows = useDeferredValue(directory ?? null, null);
  const shown = category && categories?.includes(category) !== false ? category : undefined;
  return (
    <Screen title={t`Home`}>
      <h1 className="visually-hidden">{settings.name}</h1>
      <Banners {...HOME_BANNERS} className={styles.banners} keepsPlace />
      <CategoryStrip categories={categories} current={shown} />
      {shown ? directory && <CategoryGrid category={shown} directory={directory} /> : <HotGrid />}
      {!shown &&
        rows?.sorting.map(({ gameCategory }) => (
          <LobbyRow key={gameCategory} category={gameCategory} directory={rows} />
        ))}
      <HomeFooter />
    </Screen>
  );
}
