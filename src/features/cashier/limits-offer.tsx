import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { LIMIT_KINDS, saferPlay, setLimit, setReminder } from '#contract/cashier/safer-play.ts';
import { send } from '#src/data/client.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { replaceSavedCopy } from '#src/domain/member/fresh-data.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { AmountField, amountProblem } from '#src/widgets/forms/amount-field.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { Caption, Stack } from '#src/widgets/layout/cards.tsx';
import { ReminderChips, type ReminderMinutes } from '#src/widgets/member/reminder-chips.tsx';

const limitProblem = (typed = '') => (typed.trim() ? amountProblem(typed) : undefined);

/** Shown before the first top-up. Closing it cancels that top-up. */
export function LimitsOffer({ onAnswer }: { onAnswer: (shouldContinue: boolean) => void }) {
  const { t } = useLingui();
  const [minutes, setMinutes] = useState<ReminderMinutes>(30);
  const form = useForm({
    fields: LIMIT_KINDS,
    draft: { name: 'first-limits', fields: LIMIT_KINDS },
    validate: ({ deposit, loss }) => ({ deposit: limitProblem(deposit), loss: limitProblem(loss) }),
    async submit(values) {
      for (const kind of LIMIT_KINDS) {
        const amount = readTypedAmount(values[kind] ?? '');
        if (amount) await send(setLimit, { kind, period: 'day', amount });
      }
      await replaceSavedCopy(saferPlay, {}, await send(setReminder, { minutes }));
      onAnswer(true);
    },
  });
  return (
    <Dialog variant="sheet" title={t`Set your limits first?`} onClose={() => onAnswer(false)}>
      <Stack>
        <FormLayout form={form} action={t`Save and top up`}>
          <Caption>{t`Each is optional. You can lower a limit at any time in Safer play, and a raise takes 24 hours.`}</Caption>
          <AmountField {...form.field('deposit')} label={t`Most to top up in 24 hours`} />
          <AmountField {...form.field('loss')} label={t`Most to lose in 24 hours`} />
          <Caption>{t`Pause my game with a reality check every`}</Caption>
          <ReminderChips value={minutes} onChange={setMinutes} />
        </FormLayout>
        <Button wide onClick={() => onAnswer(true)}>{t`Top up without limits`}</Button>
      </Stack>
    </Dialog>
  );
}
