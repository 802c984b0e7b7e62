import coins from 'icon:coins';
import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { AMOUNT_RANGE } from '#contract/core/amounts.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Field } from '#src/ui/controls/field.tsx';

export function amountRangeText(most: number): string {
  const [min, max] = [formatCoins(AMOUNT_RANGE.min), formatCoins(most)];
  return i18n._(msg`Give an amount from ${min} to ${max}.`);
}

export function amountProblem(typed = ''): string | undefined {
  const amount = readTypedAmount(typed);
  if (amount === undefined) return i18n._(msg`Give an amount such as 500 or 1,000.50.`);
  return amount < AMOUNT_RANGE.min || amount > AMOUNT_RANGE.max ? amountRangeText(AMOUNT_RANGE.max) : undefined;
}

export const AmountField = (props: Omit<ComponentProps<typeof Field>, 'icon'>) => (
  <Field icon={coins} inputMode="decimal" autoComplete="off" clearable {...props} />
);
