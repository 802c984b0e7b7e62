import rows from 'icon:rows';
import { useLingui } from '@lingui/react/macro';
import { plainNumber } from '#src/domain/forms/typed-amount.ts';
import { Field } from '#src/ui/controls/field.tsx';
import { AmountField } from '#src/widgets/forms/amount-field.tsx';
import { readMinBet, readMinLine } from '../list-search.ts';

export interface BetAndLines {
  minBet?: string;
  minLine?: string;
}

/** The fields whose text is no number that a list can be filtered by. */
export const invalidFields = ({ minBet = '', minLine = '' }: BetAndLines) => [
  ...(minBet.trim() && !readMinBet(plainNumber(minBet)) ? ['minBet'] : []),
  ...(minLine.trim() && !readMinLine(plainNumber(minLine)) ? ['minLine'] : []),
];

interface BetAndLinesProps {
  typed: BetAndLines;
  hasLines: boolean;
  showsErrors: boolean;
  onChange: (change: BetAndLines) => void;
}

export function BetAndLinesFields({ typed, hasLines, showsErrors, onChange }: BetAndLinesProps) {
  const { t } = useLingui();
  const invalid = showsErrors ? invalidFields(typed) : [];
  return (
    <>
      <AmountField
        name="minBet"
        label={t`Minimum bet`}
        placeholder={t`1 coin`}
        hint={t`Games that you can play for this many coins.`}
        error={invalid.includes('minBet') ? t`Give an amount from 0.01 to 1,000,000.` : undefined}
        value={typed.minBet ?? ''}
        onChange={(minBet) => onChange({ minBet })}
      />
      {hasLines && (
        <Field
          name="minLine"
          label={t`Lines`}
          placeholder={t`25 lines or more`}
          hint={t`Games that pay on at least this many lines.`}
          error={invalid.includes('minLine') ? t`Give a whole number from 1 to 1,000,000.` : undefined}
          icon={rows}
          inputMode="numeric"
          autoComplete="off"
          clearable
          value={typed.minLine ?? ''}
          onChange={(minLine) => onChange({ minLine })}
        />
      )}
    </>
  );
}
