import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { cashierInfo, withdraw } from '#contract/cashier/cashier.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { reload, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { usePendingWrite } from '#src/domain/writes/records.ts';
import { sendOnce } from '#src/domain/writes/send-once.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { PasswordField } from '#src/ui/controls/field.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { Note } from '#src/ui/note.tsx';
import { AmountField } from '#src/widgets/forms/amount-field.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { PaymentPasswordSheet, usePaymentPasswordRule } from '#src/widgets/forms/payment-password-sheet.tsx';
import { Card, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { WalletCard } from '#src/widgets/member/wallet-card.tsx';
import { PendingWriteNote } from '#src/widgets/member/write-notices.tsx';
import { cashierAmountProblem, useAmountField, withdrawalLimit } from './amount-rules.ts';

function WithdrawForm() {
  const { t } = useLingui();
  const balance = useFreshResource(walletBalance, {}).value?.sumBalance;
  const amountLimit = withdrawalLimit(balance);
  const pending = usePendingWrite('withdrawal');
  const { input } = usePaymentPasswordRule();
  const form = useForm({
    fields: ['amount', 'paymentPassword'],
    draft: { name: 'withdrawal', fields: ['amount'] },
    validate: ({ amount, paymentPassword }) => ({
      amount: cashierAmountProblem(amount, amountLimit, pending),
      paymentPassword: paymentPassword ? undefined : t`Please fill this in.`,
    }),
    async submit({ amount: typed = '', paymentPassword = '' }) {
      const amount = readTypedAmount(typed) ?? 0;
      const moved = await sendOnce(withdraw, { amount }, (call, idempotencyKey) =>
        sendEncrypted(call, { amount, paymentPassword, idempotencyKey }),
      );
      if (!moved) return 'unsent';
      form.clearAll();
      const coins = formatCoins(amount);
      showToast(t`${coins} coins retired.`);
      return undefined;
    },
  });
  const field = useAmountField(form, 'withdrawal', amountLimit);
  return (
    <FormLayout form={form} action={t`Retire these coins`}>
      <AmountField
        {...field}
        label={t`Amount`}
        required
        trailing={<Button onClick={() => field.onChange(formatCoins(balance ?? 0))}>{t`All`}</Button>}
      />
      <PasswordField {...form.field('paymentPassword')} {...input} label={t`Payment password`} />
      <PendingWriteNote kind="withdrawal" />
    </FormLayout>
  );
}

function Withdraw() {
  const { t } = useLingui();
  const [setting, setSetting] = useState(false);
  const open = () => setSetting(true);
  return (
    <>
      <WalletCard />
      <Note>{t`Withdrawn coins are retired, and nothing is paid out. A withdrawal cannot be cancelled.`}</Note>
      <WhenLoaded state={useFreshResource(cashierInfo, {})}>
        {({ hasPaymentPassword }) =>
          hasPaymentPassword ? (
            <>
              <WithdrawForm />
              <Button aria-haspopup="dialog" onClick={open}>{t`Forgot your payment password?`}</Button>
            </>
          ) : (
            <Card title={t`Payment password`} note={t`Set a payment password first.`}>
              <Button primary wide aria-haspopup="dialog" onClick={open}>{t`Set a payment password`}</Button>
            </Card>
          )
        }
      </WhenLoaded>
      {setting && <PaymentPasswordSheet onSaved={() => reload(cashierInfo)} onClose={() => setSetting(false)} />}
    </>
  );
}

export function WithdrawScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Withdraw`}>
      <Withdraw />
    </MemberPage>
  );
}
