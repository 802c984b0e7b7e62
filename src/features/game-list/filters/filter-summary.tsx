import cross from 'icon:x';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CATEGORIES, type VendorDirectory } from '#src/domain/games/game-lists.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { chipClass } from '#src/ui/controls/chip.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { DATA_TYPES, without, type FilterName } from './active-filters.ts';
import styles from './list-filters.module.css';
import { readMinBet, readMinLine, type ListFilters } from '../list-search.ts';

interface FilterSummaryProps {
  names: FilterName[];
  filters: ListFilters;
  directory: VendorDirectory | undefined;
  onChange: (change: ListFilters) => void;
}

/** A chip for each active filter, which removes it when tapped. An unknown code is shown as it is. */
export function FilterSummary({ names, filters, directory, onChange }: FilterSummaryProps) {
  const { t, i18n } = useLingui();
  const vendors = Object.values(directory?.mapping ?? {}).flat();
  const classes = vendors.flatMap(({ gameClassify }) => gameClassify);
  const dataType = DATA_TYPES.find(([type]) => type === filters.dataType);
  const stake = formatShortCoins(readMinBet(filters.minBet) ?? 0);
  const lines = readMinLine(filters.minLine) ?? 0;
  const labels: Partial<Record<FilterName, string>> = {
    gameType: filters.gameType && i18n._(CATEGORIES[filters.gameType].title),
    dataType: dataType && i18n._(dataType[1]),
    gameClassify: classes.find(({ key }) => key === filters.gameClassify)?.displayName,
    vassalage: vendors.find(({ vassalage }) => vassalage === filters.vassalage)?.displayName,
    minBet: t`Minimum bet ${stake} or less`,
    minLine: t`${plural(lines, { one: '# line or more', other: '# lines or more' })}`,
  };
  return (
    <fieldset aria-label={t`Active filters`} className={styles.summary}>
      {names.map((name) => {
        const label = labels[name] ?? filters[name] ?? '';
        return (
          <button
            key={name}
            type="button"
            aria-label={t`Remove filter: ${label}`}
            className={chipClass}
            onClick={({ currentTarget }) => {
              // The chip is about to be removed, so the focus moves to `<main>` and not to the top of the page.
              currentTarget.closest('main')?.focus({ preventScroll: true });
              onChange(without([name]));
            }}
          >
            <span>{label}</span>
            <Icon svg={cross} size={14} />
          </button>
        );
      })}
    </fieldset>
  );
}
