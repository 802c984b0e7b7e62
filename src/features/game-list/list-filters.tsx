import { useLingui } from '@lingui/react/macro';
import squares from 'icon:squares-four-fill';
import type { Vendor } from '#contract/games.ts';
import { Icon } from '#src/ui/icon.tsx';
import { useCentredSelection } from '#src/ui/use-centred-selection.ts';
import styles from './list-filters.module.css';
import type { ListFilters } from './list-query.ts';

interface FilterProps {
  vendors: Vendor[];
  filters: ListFilters;
  onChange: (change: ListFilters) => void;
}

export function ClassificationMenu({ vendors, filters, onChange }: FilterProps) {
  const { t } = useLingui();
  const menu = useCentredSelection<HTMLFieldSetElement>(filters.gameClassify ?? filters.dataType);
  const offered = vendors
    .filter(({ vassalage }) => !filters.vassalage || vassalage === filters.vassalage)
    .flatMap(({ gameClassify }) => gameClassify.map(({ key, displayName }) => [key, displayName] as const));
  const choices: ({ label: string } & ListFilters)[] = [
    { label: t`All` },
    { label: t`New`, dataType: 'NEW' },
    { label: t`Hot`, dataType: 'HOT' },
    ...[...new Map(offered)].map(([gameClassify, label]) => ({ label, gameClassify })),
  ];
  return (
    <fieldset ref={menu} aria-label={t`Kind of game`} className={`scroller ${styles.group}`}>
      {choices.map(({ label, dataType, gameClassify }) => (
        <button
          key={gameClassify ?? dataType ?? ''}
          type="button"
          className={styles.chip}
          aria-pressed={dataType === filters.dataType && gameClassify === filters.gameClassify}
          onClick={() => onChange({ dataType, gameClassify })}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

// As a mask, the mark takes the colour of the text in every state and theme.
function VendorMark({ url }: { url: string }) {
  const mask = `url(${JSON.stringify(url)}) center / contain no-repeat`;
  return <span className={styles.mark} style={{ mask, WebkitMask: mask }} />;
}

export function VendorStrip({ vendors, filters, onChange }: FilterProps) {
  const { t } = useLingui();
  const strip = useCentredSelection<HTMLFieldSetElement>(filters.vassalage);
  return (
    <fieldset ref={strip} aria-label={t`Studio`} className={`scroller ${styles.group}`}>
      {[undefined, ...vendors].map((vendor) => (
        <button
          key={vendor?.vassalage ?? ''}
          type="button"
          className={styles.vendor}
          aria-pressed={vendor?.vassalage === filters.vassalage}
          onClick={() => onChange({ vassalage: vendor?.vassalage, dataType: undefined })}
        >
          {vendor ? vendor.iconUrl && <VendorMark url={vendor.iconUrl} /> : <Icon svg={squares} size={18} />}
          {vendor?.displayName ?? t`All studios`}
        </button>
      ))}
    </fieldset>
  );
}
