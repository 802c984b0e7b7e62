import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useEffect } from 'react';
import { cashierInfo } from '#contract/cashier/cashier.ts';
import { AMOUNT_RANGE } from '#contract/core/amounts.ts';
import type { OutputOf } from '#contract/core/call.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { refusal } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import type { Form } from '#src/domain/forms/use-form.ts';
import { formatMoment, reload } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { useWhenApplied } from '#src/domain/writes/applied.ts';
import type { PendingWrite } from '#src/domain/writes/records.ts';
import { amountProblem, amountRangeText } from '#src/widgets/forms/amount-field.tsx';

/** The largest amount allowed now, the reason for that limit, and the message to show when nothing is allowed. */
interface AmountLimit {
  max: number;
  reason: string;
  whenNone: string;
}

export function topUpLimit({ allowanceLeft, limitLeft, renewsAt }: OutputOf<typeof cashierInfo>): AmountLimit {
  const when = formatMoment(renewsAt);
  return limitLeft !== null && limitLeft < allowanceLeft
    ? {
        max: limitLeft,
        reason: refusalText(refusal('safer.deposit_limit')),
        whenNone: i18n._(msg`You have reached the top-up limit that you set. See it under Limits and breaks.`),
      }
    : {
        max: allowanceLeft,
        reason: refusalText(refusal('cashier.over_allowance')),
        whenNone: i18n._(msg`Today’s allowance is used up. It renews on ${when}.`),
      };
}

export const withdrawalLimit = (balance: number | undefined): AmountLimit => ({
  max: balance ?? AMOUNT_RANGE.max,
  reason: refusalText(refusal('cashier.over_balance')),
  whenNone: i18n._(msg`You have less than 1 coin, so there is nothing to withdraw.`),
});

const rangeHint = ({ max, whenNone }: AmountLimit) => (max < AMOUNT_RANGE.min ? whenNone : amountRangeText(max));

export function cashierAmountProblem(typed = '', amountLimit: AmountLimit, pending: PendingWrite | undefined) {
  const amount = readTypedAmount(typed);
  if (amount === undefined) return amountProblem(typed);
  // The pending write may be what used up the limit, so its amount can always be sent again.
  if (amount === pending?.amount) return undefined;
  if (pending?.state === 'unknown') {
    const coins = formatCoins(pending.amount ?? 0);
    return i18n._(msg`First send the earlier ${coins} again, or check what became of it.`);
  }
  if (amount < AMOUNT_RANGE.min || amountLimit.max < AMOUNT_RANGE.min) return rangeHint(amountLimit);
  return amount > amountLimit.max ? `${amountLimit.reason} ${rangeHint(amountLimit)}` : undefined;
}

/** The props for a cashier form's amount field. It clears the form when that amount turns out to have been applied. */
export function useAmountField(form: Form<'amount'>, kind: 'deposit' | 'withdrawal', amountLimit: AmountLimit) {
  const field = form.field('amount');
  const amount = readTypedAmount(field.value);
  useWhenApplied(kind, (applied) => {
    if (applied === amount) form.clearAll();
  });
  const isOver = amount !== undefined && amount > amountLimit.max;
  useEffect(() => {
    // The figures may have changed on another device, or at midnight.
    if (isOver) void reload(walletBalance, cashierInfo);
  }, [isOver]);
  return {
    ...field,
    hint: amountLimit.max < AMOUNT_RANGE.max ? rangeHint(amountLimit) : undefined,
    // After a refusal the limits are fetched again, so the form's own message, which includes them, is preferred.
    error: field.error && (form.problems.amount ?? field.error),
  };
}
