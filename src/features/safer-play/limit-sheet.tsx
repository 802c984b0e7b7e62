import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { saferPlay, setLimit, type Limit } from '#contract/cashier/safer-play.ts';
import { send } from '#src/data/client.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { formatMoment, latest, replaceSavedCopy } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { Note } from '#src/ui/note.tsx';
import { AmountField, amountProblem } from '#src/widgets/forms/amount-field.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { ActionError, Caption } from '#src/widgets/layout/cards.tsx';

export function useLimitTexts() {
  const { t } = useLingui();
  const amountText = (amount: number | null) => (amount === null ? t`No limit` : formatCoins(amount));
  function raiseText(raise: NonNullable<Limit['pending']>) {
    const [next, from] = [amountText(raise.amount), formatMoment(raise.from)];
    return t`${next} from ${from}`;
  }
  return { amountText, raiseText };
}

export function LimitSheet({ limit, title, onClose }: { limit: Limit; title: string; onClose: () => void }) {
  const { t } = useLingui();
  const { raiseText } = useLimitTexts();
  const { kind, period } = limit;
  const [initial] = useState({ amount: limit.amount === null ? '' : formatCoins(limit.amount) });
  const cancelling = useAction();

  const findIn = (settings?: { limits: Limit[] }) =>
    settings?.limits.find((one) => one.kind === kind && one.period === period);
  const readLatest = async () => findIn(await latest(saferPlay, {})) ?? limit;

  async function change(amount: number | null) {
    const settings = await send(setLimit, { kind, period, amount });
    await replaceSavedCopy(saferPlay, {}, settings);
    return findIn(settings);
  }

  function finish(text: string) {
    showToast(text);
    onClose();
  }

  async function save(amount: number | null) {
    const before = await readLatest();
    // The gateway treats the current amount as a request to cancel a pending raise. Only the cancel button should do
    // that.
    if (before.pending && (amount === before.amount || amount === before.pending.amount)) {
      const raise = raiseText(before.pending);
      return finish(t`Nothing changed. Your raise still waits: ${raise}.`);
    }
    if ((await change(amount))?.pending) return finish(t`Saved. A raise waits 24 hours.`);
    return finish(before.pending ? t`Saved. It applies now, and your raise is cancelled.` : t`Saved. It applies now.`);
  }

  // This uses the lower amount, because the raise may have just taken effect or another device may have lowered the
  // limit.
  async function cancelRaise() {
    await change(Math.min(limit.amount ?? Infinity, (await readLatest()).amount ?? Infinity));
    finish(t`Your raise is cancelled.`);
  }

  const form = useForm({
    fields: ['amount'],
    initial,
    validate: (values) => ({ amount: values.amount?.trim() ? amountProblem(values.amount) : undefined }),
    submit: (values) => save(readTypedAmount(values.amount ?? '') ?? null),
  });
  const raise = limit.pending && raiseText(limit.pending);
  return (
    <Dialog focusesField variant="sheet" title={title} onClose={onClose}>
      <FormLayout form={form} action={t`Save`}>
        <Caption>{t`A lower limit applies at once. Raising or removing one takes 24 hours.`}</Caption>
        {raise && (
          <>
            <Note>{t`A raise is waiting: ${raise}.`}</Note>
            <Button busy={cancelling.busy} onClick={() => cancelling.run(cancelRaise)}>{t`Cancel the raise`}</Button>
            <ActionError of={cancelling} />
          </>
        )}
        <AmountField
          {...form.field('amount')}
          label={t`Amount`}
          hint={t`Leave it empty for no limit.`}
          data-autofocus
        />
      </FormLayout>
    </Dialog>
  );
}
