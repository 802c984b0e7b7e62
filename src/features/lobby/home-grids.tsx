import { useLingui } from '@lingui/react/macro';
import fire from 'icon:fire-fill';
import { gameList, hotGames, type Game, type GameCategory } from '#contract/games.ts';
import { refreshScreen } from '#src/data/keep-fresh.ts';
import type { ResourceState } from '#src/data/resource.ts';
import { useResource } from '#src/data/use-resource.ts';
import { categoryQuery, HOME_HOT, listOfCategory, type VendorDirectory } from '#src/domain/game-lists.ts';
import { Button } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { CATEGORY_ICONS } from '#src/widgets/category-icons.ts';
import { ErrorState } from '#src/widgets/error-state.tsx';
import { GameGrid } from '#src/widgets/game-grid.tsx';
import { SectionHeading } from './section-heading.tsx';

function Games({ games, state, hot }: { games: Game[] | undefined; state: ResourceState<unknown>; hot?: boolean }) {
  const { t } = useLingui();
  if (!games && state.failure)
    return <ErrorState failure={state.failure} retrying={state.refreshing} onRetry={refreshScreen} />;
  if (games?.length === 0) {
    return (
      <EmptyState title={t`No games here yet`} text={t`Please look again later.`}>
        <Button busy={state.refreshing} onClick={refreshScreen}>{t`Check again`}</Button>
      </EmptyState>
    );
  }
  return <GameGrid games={games ?? []} loading={games ? 0 : HOME_HOT.pageSize} hot={hot} />;
}

export function HotGrid() {
  const state = useResource(hotGames, HOME_HOT);
  return (
    <section>
      <SectionHeading icon={fire} list="hot-games" />
      <Games games={state.value?.list} state={state} hot />
    </section>
  );
}

export function CategoryGrid({ category, directory }: { category: GameCategory; directory: VendorDirectory }) {
  const state = useResource(gameList, categoryQuery(category, directory));
  return (
    <section>
      <SectionHeading icon={CATEGORY_ICONS[category]} list={listOfCategory(category)} />
      <Games games={state.value?.games} state={state} />
    </section>
  );
}
