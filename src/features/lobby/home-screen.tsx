import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, type ReactNode } from 'react';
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

interface HomeScreenProps {
  category: HomeTab | undefined;
  ticker: ReactNode;
  /** What follows the games. */
  children: ReactNode;
}

export function HomeScreen({ category, ticker, children }: HomeScreenProps) {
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
      {ticker}
      <CategoryStrip categories={categories} current={shown} />
      {shown ? <OtherTabs tab={shown} /> : <HotSection />}
      {!shown && rows && <JackpotBanner />}
      {!shown &&
        rows?.sorting.map(({ gameCategory }) => (
          <LobbyRow key={gameCategory} category={gameCategory} directory={rows} />
        ))}
      {(rows || failure) && children}
    </Screen>
  );
}
