import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import magnifier from 'icon:list-magnifying-glass';
import { useState } from 'react';
import { gameVendors } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import { GAME_LISTS, vendorsOf, type ListName } from '#src/domain/game-lists.ts';
import { buttonClass, IconButton } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { ErrorState } from '#src/widgets/error-state.tsx';
import { GameGrid } from '#src/widgets/game-grid.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { TitleBar } from '#src/widgets/title-bar.tsx';
import { ClassificationMenu, VendorStrip } from './list-filters.tsx';
import { listQuery, type ListFilters } from './list-query.ts';
import styles from './list-screen.module.css';
import { LoadMore } from './load-more.tsx';
import { NameSearch } from './name-search.tsx';
import { useGamePages } from './use-game-pages.ts';

const SKELETON_TILES = 6;

interface ListScreenProps {
  list: ListName;
  filters: ListFilters;
  onChange: (change: ListFilters) => void;
}

export function ListScreen({ list, filters, onChange }: ListScreenProps) {
  const { t, i18n } = useLingui();
  const { title: titleMessage, category } = GAME_LISTS[list];
  const directory = useResource(gameVendors, {});
  const query = listQuery(list, filters, directory.value);
  const pages = useGamePages(query);
  const [searchOpened, setSearchOpened] = useState(list === 'search-games' || Boolean(filters.gameName));

  const title = i18n._(titleMessage);
  const vendors = category && directory.value ? vendorsOf(category, directory.value) : [];
  const awaited = query ? pages.missing : directory;
  const { games, totalCount } = pages;
  const suggesting = list === 'search-games' && !query?.gameName;
  const count =
    totalCount === undefined || suggesting ? undefined : t`${plural(totalCount, { one: '# game', other: '# games' })}`;

  return (
    <Screen title={title} className={styles.screen}>
      <TitleBar title={title} note={count}>
        {!searchOpened && (
          <IconButton svg={magnifier} size={22} label={t`Search this list`} onClick={() => setSearchOpened(true)} />
        )}
      </TitleBar>
      {searchOpened && (
        <NameSearch
          name={filters.gameName ?? ''}
          onSearch={(gameName) => onChange({ gameName, dataType: undefined })}
        />
      )}
      {vendors.length > 0 && <ClassificationMenu vendors={vendors} filters={filters} onChange={onChange} />}
      {vendors.length > 1 && <VendorStrip vendors={vendors} filters={filters} onChange={onChange} />}
      {suggesting && <h2 className={styles.suggestions}>{t`Hot games`}</h2>}
      <div className={styles.games}>
        <GameGrid
          games={games}
          loading={awaited && !awaited.failure ? SKELETON_TILES : 0}
          hot={list === 'hot-games' && !query?.gameName}
        />
      </div>
      {awaited?.failure && (
        <ErrorState failure={awaited.failure} retrying={awaited.refreshing} onRetry={awaited.refresh} />
      )}
      {!awaited && games.length === 0 && (
        <EmptyState title={t`No games found`} text={t`Try another name or filter.`}>
          <Link to="/m/$list" params={{ list: 'hot-games' }} className={buttonClass()}>{t`Browse hot games`}</Link>
        </EmptyState>
      )}
      {!awaited && games.length > 0 && (
        <p className={styles.end}>
          {pages.hasMore ? <LoadMore key={games.length} onLoad={pages.loadMore} /> : t`No more games`}
        </p>
      )}
    </Screen>
  );
}
