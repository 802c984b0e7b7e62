import caret from 'icon:caret-down-bold';
import magnifier from 'icon:list-magnifying-glass';
import rows from 'icon:rows';
import sliders from 'icon:sliders-horizontal';
import squares from 'icon:squares-four';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useAtom } from 'jotai';
import { useState, type ReactNode } from 'react';
import { gameVendors, LIST_PAGE_SIZE } from '#contract/catalogue/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import type { ListName } from '#src/domain/games/game-lists.ts';
import { listLayoutAtom } from '#src/domain/preferences/preferences.ts';
import { isHydrating } from '#src/lib/hydration.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { CATEGORY_ICONS } from '#src/widgets/games/category-icons.ts';
import { NoGames } from '#src/widgets/games/no-games.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { CategorySheet } from './filters/category-sheet.tsx';
import { FilterPanel, ProviderPopup } from './filters/filter-popups.tsx';
import { ClassificationMenu, VendorStrip } from './filters/filter-strips.tsx';
import { FilterSummary } from './filters/filter-summary.tsx';
import { activeFilters, without, type FilterName } from './filters/active-filters.ts';
import type { RowDetail } from './game-rows.tsx';
import { ListGames } from './list-games.tsx';
import { planList } from './list-query.ts';
import styles from './list-screen.module.css';
import { normaliseFilters, type ListFilters } from './list-search.ts';
import { NameSearch } from './search/name-search.tsx';
import { PRESETS } from './presets.ts';
import { useGamePages } from './paging/use-game-pages.ts';
import { usePersonalGames } from './paging/use-personal-games.ts';

// The range that is rendered at first, and after each change of the filters. The list widens it after the first paint.
const FIRST_RANGE = { start: 0, end: 6 };
// A page from the gateway has the whole first page, for someone who scrolls before the scripts arrive.
const FIRST_PAGE = { start: 0, end: LIST_PAGE_SIZE };

interface ListScreenProps {
  list: ListName;
  search: ListFilters;
  onFilter: (filters: ListFilters) => void;
  /** Replaces the list's own title. */
  title?: string;
  onBack?: () => void;
  /** Forces the row layout, and renders this under each game's name. */
  detail?: RowDetail;
  /** Shown between the title and the filters. */
  children?: ReactNode;
}

export function ListScreen({ list, search, onFilter, onBack, detail, children, ...rest }: ListScreenProps) {
  const { t, i18n } = useLingui();
  const preset = PRESETS[list];
  const filters = normaliseFilters(search);
  const directory = useResource(gameVendors, {});
  const plan = planList(list, filters, directory.value);
  const [range, setRange] = useState(isHydrating() ? FIRST_PAGE : FIRST_RANGE);
  const filtersKey = JSON.stringify(filters);
  const [rangeIsFor, setRangeIsFor] = useState(filtersKey);
  if (rangeIsFor !== filtersKey) {
    setRangeIsFor(filtersKey);
    setRange(FIRST_RANGE);
  }
  const pages = useGamePages(plan?.personalList ? undefined : plan?.query, range);
  const personalGames = usePersonalGames(plan?.personalList, plan?.query);
  const source = plan?.personalList ? personalGames : { ...pages, pending: plan ? pages.pending : directory };

  const [layout, setLayout] = useAtom(listLayoutAtom);
  const [popup, setPopup] = useState<'categories' | 'providers' | 'filter'>();
  const [isSearching, setSearching] = useState(filters.dataType === 'SEARCH');
  const close = () => setPopup(undefined);

  const vendors = plan?.vendors ?? [];
  const title = rest.title ?? ((preset.query?.vassalage && vendors[0]?.displayName) || i18n._(preset.title));
  const icon = preset.icon ?? preset.category ?? preset.dataType;
  const picksVendor = Boolean(preset.picksVendor) && vendors.length > 1;
  const picksClass = !preset.query?.gameClassify && vendors.some(({ gameClassify }) => gameClassify.length > 0);
  const hasLines = ['RNG', 'FISH', undefined].includes(plan?.query.gameType);
  const hasMenu = Boolean(preset.category) && !detail;
  const onChange = (change: ListFilters) => onFilter({ ...filters, ...change });
  const filterProps = { vendors, filters, onChange };
  const { totalCount } = source;

  const activeNames = activeFilters(list, filters, plan);
  // The name shows in the search box. A strip makes one choice visible, but a second may be scrolled out of view.
  const chosen = activeNames.filter((name) => name !== 'gameName');
  const inStrips: Partial<Record<FilterName, boolean>> = {
    dataType: hasMenu,
    gameClassify:
      hasMenu && vendors.some(({ gameClassify }) => gameClassify.some(({ key }) => key === filters.gameClassify)),
    vassalage: picksVendor && vendors.some(({ vassalage }) => vassalage === filters.vassalage),
  };
  const needsSummary = chosen.length > 1 || chosen.some((name) => !inStrips[name]);
  // Clearing leaves the member in their favourites or recents, unless that choice is the only filter.
  const narrowingNames = activeNames.filter((name) => name !== 'dataType' || filters.dataType !== plan?.personalList);
  const cleared = narrowingNames.length > 0 ? narrowingNames : activeNames;

  return (
    <Screen
      title={title}
      description={t`${title}: games to play for fun, with play money only.`}
      className={styles.screen}
    >
      <TitleBar
        onBack={onBack}
        title={
          <button type="button" aria-haspopup="dialog" className={styles.title} onClick={() => setPopup('categories')}>
            {icon && <Icon svg={CATEGORY_ICONS[icon]} size={22} className={styles.icon} />}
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
          onSearch={(gameName) => onChange({ gameName })}
          onFocus={() => setSearching(true)}
          onLeftEmpty={() => setSearching(false)}
        />
      )}
      {hasMenu && <ClassificationMenu {...filterProps} vendors={picksClass ? vendors : []} />}
      {picksVendor && <VendorStrip {...filterProps} onShowAll={() => setPopup('providers')} />}
      {needsSummary && (
        <FilterSummary names={chosen} filters={filters} directory={directory.value} onChange={onChange} />
      )}
      <ListGames
        source={source}
        range={range}
        onRange={setRange}
        layout={detail ? 'rows' : layout}
        isHotList={list === 'hot-games' && !Object.values(filters).some(Boolean)}
        detail={detail}
      />
      {!source.pending && source.count === 0 && (
        <NoGames personalList={narrowingNames.length > 0 ? undefined : plan?.personalList}>
          {cleared.length > 0 && <Button primary onClick={() => onChange(without(cleared))}>{t`Clear filters`}</Button>}
        </NoGames>
      )}

      {popup === 'categories' && <CategorySheet onClose={close} />}
      {popup === 'providers' && <ProviderPopup {...filterProps} onClose={close} />}
      {popup === 'filter' && (
        <FilterPanel
          {...filterProps}
          picksVendor={picksVendor}
          picksClass={picksClass}
          hasLines={hasLines}
          onClose={close}
        />
      )}
    </Screen>
  );
}
