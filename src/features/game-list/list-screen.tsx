import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import caret from 'icon:caret-down-bold';
import magnifier from 'icon:list-magnifying-glass';
import rows from 'icon:rows';
import sliders from 'icon:sliders-horizontal';
import squares from 'icon:squares-four';
import { useAtom } from 'jotai';
import { useState, type ReactNode } from 'react';
import { gameVendors } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import type { ListName } from '#src/domain/game-lists.ts';
import { listLayoutAtom } from '#src/domain/preferences.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { TitleBar } from '#src/widgets/title-bar.tsx';
import { CategorySheet } from './category-sheet.tsx';
import { FilterPanel, ProviderPopup } from './filter-popups.tsx';
import { ClassificationMenu, VendorStrip } from './filter-strips.tsx';
import type { RowDetail } from './game-rows.tsx';
import { ListGames } from './list-games.tsx';
import { planList } from './list-query.ts';
import styles from './list-screen.module.css';
import { settleFilters, type ListFilters } from './list-search.ts';
import { NameSearch } from './name-search.tsx';
import { NoGames } from '#src/widgets/no-games.tsx';
import { PRESETS } from './presets.ts';
import { useGamePages } from './use-game-pages.ts';
import { useKeptGames } from './use-kept-games.ts';

// The list widens it after the first paint.
const FIRST_RANGE = { start: 0, end: 6 };

interface ListScreenProps {
  list: ListName;
  search: ListFilters;
  onChange: (change: ListFilters) => void;
  /** In place of the list's own. */
  title?: string;
  onBack?: () => void;
  /** Keeps the list in rows, each with this under the game's name. */
  detail?: RowDetail;
  /** Shown between the title and the filters. */
  children?: ReactNode;
}

export function ListScreen({ list, search, onChange, onBack, detail, children, ...given }: ListScreenProps) {
  const { t, i18n } = useLingui();
  const preset = PRESETS[list];
  const filters = settleFilters(search);
  const directory = useResource(gameVendors, {});
  const plan = planList(list, filters, directory.value);
  const [range, setRange] = useState(FIRST_RANGE);
  const pages = useGamePages(plan?.kept ? undefined : plan?.query, range);
  const keptGames = useKeptGames(plan?.kept, plan?.query);
  const source = plan?.kept ? keptGames : { ...pages, awaited: plan ? pages.awaited : directory };

  const [layout, setLayout] = useAtom(listLayoutAtom);
  const [popup, setPopup] = useState<'categories' | 'providers' | 'filter'>();
  const [isSearching, setSearching] = useState(filters.dataType === 'SEARCH');
  const close = () => setPopup(undefined);

  const vendors = plan?.vendors ?? [];
  const title = given.title ?? ((preset.query?.vassalage && vendors[0]?.displayName) || i18n._(preset.title));
  const picksVendor = Boolean(preset.picksVendor) && vendors.length > 1;
  const picksClass = !preset.query?.gameClassify && vendors.some(({ gameClassify }) => gameClassify.length > 0);
  const filterProps = { vendors, filters, onChange };
  const { totalCount } = source;

  return (
    <Screen title={title} className={styles.screen}>
      <TitleBar
        onBack={onBack}
        title={
          <button type="button" aria-haspopup="dialog" className={styles.title} onClick={() => setPopup('categories')}>
            <span>{title}</span>
            <Icon svg={caret} size={14} />
          </button>
        }
        note={totalCount === undefined ? undefined : t`${plural(totalCount, { one: '# game', other: '# games' })}`}
      >
        <IconButton svg={magnifier} size={22} label={t`Search this list`} onClick={() => setSearching(true)} />
        {!detail && (
          <IconButton
            svg={layout === 'grid' ? rows : squares}
            size={22}
            label={layout === 'grid' ? t`Show as rows` : t`Show as a grid`}
            onClick={() => setLayout(layout === 'grid' ? 'rows' : 'grid')}
          />
        )}
        <IconButton
          svg={sliders}
          size={22}
          label={t`Filter`}
          aria-haspopup="dialog"
          onClick={() => setPopup('filter')}
        />
      </TitleBar>
      {children}
      {(isSearching || filters.gameName) && (
        <NameSearch
          name={filters.gameName ?? ''}
          onSearch={(gameName) => onChange({ gameName, dataType: undefined })}
          onFocus={() => setSearching(true)}
          onLeftEmpty={() => setSearching(false)}
        />
      )}
      {preset.category && !detail && <ClassificationMenu {...filterProps} vendors={picksClass ? vendors : []} />}
      {picksVendor && !plan?.kept && filters.dataType !== 'HOT' && !plan?.query.gameName && (
        <VendorStrip {...filterProps} onShowAll={() => setPopup('providers')} />
      )}
      <ListGames
        source={source}
        range={range}
        onRange={setRange}
        layout={detail ? 'rows' : layout}
        isHotList={list === 'hot-games' && !Object.values(filters).some(Boolean)}
        detail={detail}
      />
      {!source.awaited && source.count === 0 && <NoGames kept={plan?.query.gameName ? undefined : plan?.kept} />}

      {popup === 'categories' && <CategorySheet onClose={close} />}
      {popup === 'providers' && <ProviderPopup {...filterProps} onClose={close} />}
      {popup === 'filter' && (
        <FilterPanel {...filterProps} picksVendor={picksVendor} picksClass={picksClass} onClose={close} />
      )}
    </Screen>
  );
}
