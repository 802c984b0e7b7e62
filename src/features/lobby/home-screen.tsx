import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useState } from 'react';
import { gameVendors } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import { categoriesOf, HOME_BANNERS } from '#src/domain/game-lists.ts';
import { settings } from '#src/platform/settings.ts';
import { Banners } from '#src/widgets/banners.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { CategoryStrip } from './category-strip.tsx';
import { OtherTabs, type HomeTab } from './home-data.ts';
import styles from './home-screen.module.css';
import { HotSection } from './hot-section.tsx';
import { JackpotBanner } from './jackpot-banner.tsx';
import { LobbyRow } from './lobby-row.tsx';
import { menuEntries } from './menu-entries.ts';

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

export function HomeScreen({ category }: { category: HomeTab | undefined }) {
  const { t } = useLingui();
  const { value: directory, failure } = useResource(gameVendors, {});
  const categories = categoriesOf(directory) ?? (failure && []);
  // The rows are below the first screen, so they render after it has been painted.
  const rows = useDeferredValue(directory ?? null, null);
  const isKnown = !categories || menuEntries(categories, false).some((entry) => entry === category);
  const shown = isKnown ? category : undefined;
  return (
    <Screen title={t`Home`}>
      <h1 className="visually-hidden">{settings.name}</h1>
      <Banners {...HOME_BANNERS} className={styles.banners} keepsPlace />
      <CategoryStrip categories={categories} current={shown} />
      {shown ? <OtherTabs tab={shown} /> : <HotSection />}
      {!shown && rows && <JackpotBanner />}
      {!shown &&
        rows?.sorting.map(({ gameCategory }) => (
          <LobbyRow key={gameCategory} category={gameCategory} directory={rows} />
        ))}
      <HomeFooter />
    </Screen>
  );
}
