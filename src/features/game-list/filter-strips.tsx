import { useLingui } from '@lingui/react/macro';
import caret from 'icon:caret-down';
import type { Vendor } from '#contract/games.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Chip } from '#src/ui/chip.tsx';
import { useCentredSelection } from '#src/ui/use-centred-selection.ts';
import { ClassChoices, VendorChoices } from './choices.tsx';
import styles from './list-filters.module.css';
import type { DataType, ListFilters } from './list-search.ts';

export interface FilterProps {
  vendors: Vendor[];
  filters: ListFilters;
  onChange: (change: ListFilters) => void;
}

export function ClassificationMenu({ vendors, filters, onChange }: FilterProps) {
  const { t } = useLingui();
  const { gameClassify, vassalage } = filters;
  const current = filters.dataType === 'SEARCH' ? undefined : filters.dataType;
  const menu = useCentredSelection(gameClassify ?? current);
  const dataTypes: [DataType | undefined, string][] = [
    [undefined, t`All`],
    ['NEW', t`New`],
    ['HOT', t`Hot`],
    ['FAV', t`Favourites`],
    ['RECENT', t`Recent`],
  ];
  return (
    <fieldset ref={menu} aria-label={t`Kind of game`} className={`scroller ${styles.group}`}>
      {dataTypes.map(([dataType, label]) => (
        <Chip
          key={label}
          pressed={dataType === current && (Boolean(dataType) || !gameClassify)}
          onClick={() => onChange({ dataType, gameClassify: undefined })}
        >
          {label}
        </Chip>
      ))}
      <ClassChoices
        vendors={vendors}
        vassalage={vassalage}
        chosen={gameClassify}
        onChoose={(key) => onChange({ gameClassify: key, dataType: undefined })}
      />
    </fieldset>
  );
}

export function VendorStrip({ vendors, filters, onChange, onShowAll }: FilterProps & { onShowAll: () => void }) {
  const { t } = useLingui();
  const strip = useCentredSelection(filters.vassalage);
  return (
    <div className={styles.strip}>
      <fieldset ref={strip} aria-label={t`Studio`} className={`scroller ${styles.group}`}>
        <VendorChoices
          vendors={vendors}
          chosen={filters.vassalage}
          onChoose={(vassalage) => onChange({ vassalage, dataType: undefined })}
        />
      </fieldset>
      <IconButton svg={caret} size={18} label={t`Game providers`} aria-haspopup="dialog" onClick={onShowAll} />
    </div>
  );
}
