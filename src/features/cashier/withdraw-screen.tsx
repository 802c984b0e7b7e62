import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { readAmount } from '#contract/amounts.ts';
import { cashierInfo, withdraw } from '#contract/cashier.ts';
import { walletBalance } from '#contract/wallet.ts';
import { sendSealed } from '#src/data/send-sealed.ts';
import { useResource } from '#src/data/use-resource.ts';
import { sendOnce } from '#src/domain/forms/send-once.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { reload, useMemberData } from '#src/domain/member-data.ts';
import { formatCoins } from '#src/lib/format.ts';
import { Button } from '#src/ui/button.tsx';
import { PasswordField } from '#src/ui/field.tsx';
import { Note } from '#src/ui/note.tsx';
import { showToast } from '#src/ui/toast.tsx';
import { AmountField, amountProblem } from '#src/widgets/amount-field.tsx';
import { Card, Loaded } from '#src/widgets/cards.tsx';
import { FormFrame } from '#src/widgets/form-frame.tsx';
import { MemberPage } from '#src/widgets/member-page.tsx';
import { PaymentPasswordSheet, usePaymentPasswordRule } from '#src/widgets/payment-password-sheet.tsx';
import { WalletCard } from '#src/widgets/wallet-card.tsx';

function WithdrawForm() {
  const { t } = useLingui();
  const balance = useResource(walletBalance, {}).value?.sumBalance ?? 0;
  const { input } = usePaymentPasswordRule();
  const form = useForm({
    validate: ({ amount, paymentPassword }) => ({
      amount: amountProblem(amount),
      paymentPassword: paymentPassword ? undefined : t`Please fill this in.`,
    }),
    async submit({ amount: typed = '', paymentPassword = '' }) {
      const amount = readAmount(typed) ?? 0;
      await sendOnce(`withdraw:${amount}`, (idempotencyKey) =>
        sendSealed(withdraw, { amount, paymentPassword, idempotencyKey }),
      ).finally(() => void reload(walletBalance));
      form.clear('amount');
      form.clear('paymentPassword');
      const coins = formatCoins(amount);
      showToast(t`${coins} coins retired.`);
    },
  });
  const field = form.field('amount');
  return (
    <FormFrame form={form} action={t`Retire these coins`}>
      <AmountField
        {...field}
        label={t`Amount`}
        required
        trailing={<Button onClick={() => field.onChange(formatCoins(balance))}>{t`All`}</Button>}
      />
      <PasswordField {...form.field('paymentPassword')} {...input} label={t`Payment password`} />
    </FormFrame>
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
      <Loaded state={useMemberData(cashierInfo, {})}>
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
      </Loaded>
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
