import magnifier from 'icon:magnifying-glass';
import { useLingui } from '@lingui/react/macro';
import { useState, type FormEvent } from 'react';
import { MAX_NAME_QUERY } from '#contract/catalogue/games.ts';
import { plainNumber } from '#src/domain/forms/typed-amount.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Chip } from '#src/ui/controls/chip.tsx';
import { Field } from '#src/ui/controls/field.tsx';
import { Dialog, DialogActions } from '#src/ui/dialogs/dialog.tsx';
import { BetAndLinesFields, invalidFields } from './bet-and-lines.tsx';
import { ClassChoices, VendorChoices } from './choices.tsx';
import type { FilterProps } from './filter-strips.tsx';
import { without } from './active-filters.ts';
import styles from './list-filters.module.css';
import type { ListFilters } from '../list-search.ts';

type PopupProps = FilterProps & { onClose: () => void };

/** Tapping a vendor only selects it. The list changes when the user confirms. */
export function ProviderPopup({ vendors, filters, onChange, onClose }: PopupProps) {
  const { t } = useLingui();
  const [vassalage, setVassalage] = useState(filters.vassalage);
  function confirm() {
    onClose();
    onChange({ vassalage });
  }
  return (
    <Dialog variant="top" title={t`Game providers`} onClose={onClose}>
      <fieldset aria-label={t`Studio`} className={styles.wrap}>
        <VendorChoices vendors={vendors} chosen={vassalage} onChoose={setVassalage} />
      </fieldset>
      <DialogActions>
        <Button primary wide onClick={confirm}>{t`Confirm`}</Button>
      </DialogActions>
    </Dialog>
  );
}

const NO_FILTERS = without(['vassalage', 'gameClassify', 'gameName', 'minBet', 'minLine', 'dataType']);

interface PanelProps extends PopupProps {
  picksVendor: boolean;
  picksClass: boolean;
  /** Whether the list can hold games that pay on lines. */
  hasLines: boolean;
}

export function FilterPanel({ vendors, filters, picksVendor, picksClass, hasLines, onChange, onClose }: PanelProps) {
  const { t } = useLingui();
  const [draft, setDraft] = useState(filters);
  const [wasSubmitted, setSubmitted] = useState(false);
  const { vassalage, gameClassify, gameName = '', minBet, minLine } = draft;
  const toggle = (name: 'vassalage' | 'gameClassify') => (choice: string | undefined) =>
    setDraft({ ...draft, [name]: choice === draft[name] ? undefined : choice });
  function apply(change: ListFilters) {
    onClose();
    onChange(change);
  }
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    setSubmitted(true);
    const [invalid] = invalidFields(draft);
    if (invalid) event.currentTarget.querySelector<HTMLElement>(`[name=${invalid}]`)?.focus();
    else
      apply({
        vassalage,
        gameClassify,
        gameName,
        minBet: minBet && plainNumber(minBet.trim()),
        minLine: minLine && plainNumber(minLine.trim()),
      });
  }
  return (
    <Dialog variant="panel" title={t`Filter`} onClose={onClose}>
      <form className={styles.panel} onSubmit={submit}>
        <Field
          name={'gameName' satisfies keyof ListFilters}
          type="search"
          label={t`Game name`}
          clearable
          autoComplete="off"
          maxLength={MAX_NAME_QUERY}
          icon={magnifier}
          value={gameName}
          onChange={(name) => setDraft({ ...draft, gameName: name })}
        />
        {picksVendor && (
          <fieldset className={styles.wrap}>
            <legend>{t`Studio`}</legend>
            <VendorChoices vendors={vendors} chosen={vassalage} onChoose={toggle('vassalage')} />
          </fieldset>
        )}
        {picksClass && (
          <fieldset className={styles.wrap}>
            <legend>{t`Kind of game`}</legend>
            <Chip pressed={!gameClassify} onClick={() => toggle('gameClassify')(undefined)}>{t`All`}</Chip>
            <ClassChoices
              vendors={vendors}
              vassalage={vassalage}
              chosen={gameClassify}
              onChoose={toggle('gameClassify')}
            />
          </fieldset>
        )}
        <BetAndLinesFields
          typed={draft}
          hasLines={hasLines}
          showsErrors={wasSubmitted}
          onChange={(change) => setDraft({ ...draft, ...change })}
        />
        <DialogActions>
          <Button onClick={() => apply(NO_FILTERS)}>{t`Reset`}</Button>
          <Button primary type="submit">{t`Filter`}</Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
