import timer from 'icon:timer';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { cashierInfo, topUp } from '#contract/cashier/cashier.ts';
import { AMOUNT_RANGE } from '#contract/core/amounts.ts';
import type { OutputOf } from '#contract/core/call.ts';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { send } from '#src/data/client.ts';
import { readTypedAmount } from '#src/domain/forms/typed-amount.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { formatMoment, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins, formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { useSiteStatus } from '#src/domain/site/site-status.ts';
import { templatesOf } from '#src/domain/site/templates.ts';
import { usePendingWrite } from '#src/domain/writes/records.ts';
import { sendOnce } from '#src/domain/writes/send-once.ts';
import { Coin } from '#src/ui/coin.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { Note } from '#src/ui/note.tsx';
import { AmountField } from '#src/widgets/forms/amount-field.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { Card, FactList, WhenLoaded, Meter } from '#src/widgets/layout/cards.tsx';
import { Chips } from '#src/widgets/layout/chips.tsx';
import { Balance } from '#src/widgets/member/balance.tsx';
import { BreakNote } from '#src/widgets/member/break-note.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { WalletCard } from '#src/widgets/member/wallet-card.tsx';
import { PendingWriteNote } from '#src/widgets/member/write-notices.tsx';
import { cashierAmountProblem, topUpLimit, useAmountField } from './amount-rules.ts';
import styles from './cashier.module.css';
import { LimitsOffer } from './limits-offer.tsx';

type Info = OutputOf<typeof cashierInfo>;

const PERCENTS_OF_ALLOWANCE = [1, 5, 10, 20, 50, 100];

const packsOf = ({ dailyAllowance }: Info) =>
  [
    ...new Set(
      PERCENTS_OF_ALLOWANCE.map((percent) => Math.floor((dailyAllowance * percent) / 100 / MINOR_UNITS_PER_COIN)),
    ),
  ]
    .map((coins): [number, string] => [coins * MINOR_UNITS_PER_COIN, formatShortCoins(coins * MINOR_UNITS_PER_COIN)])
    .filter(([amount]) => amount >= AMOUNT_RANGE.min);

function TopUpForm({ info, withPacks }: { info: Info; withPacks: boolean }) {
  const { t } = useLingui();
  const [offer, setOffer] = useState<{ answer?: (shouldContinue: boolean) => void }>();
  const amountLimit = topUpLimit(info);
  const pending = usePendingWrite('deposit');
  const form = useForm({
    fields: ['amount'],
    draft: { name: 'deposit', fields: ['amount'] },
    validate: (values) => ({ amount: cashierAmountProblem(values.amount, amountLimit, pending) }),
    async submit(values) {
      if (info.offersLimits && !offer && !pending) {
        const shouldContinue = await new Promise<boolean>((answer) => setOffer({ answer }));
        setOffer(shouldContinue ? {} : undefined);
        if (!shouldContinue) return 'unsent';
      }
      const amount = readTypedAmount(values.amount ?? '') ?? 0;
      const moved = await sendOnce(topUp, { amount }, (call, idempotencyKey) => send(call, { amount, idempotencyKey }));
      if (!moved) return 'unsent';
      form.clear('amount');
      const coins = formatCoins(amount);
      showToast(t`${coins} coins added.`);
      return undefined;
    },
  });
  const field = useAmountField(form, 'deposit', amountLimit);
  const chosen = readTypedAmount(field.value);
  const choose = (amount: number) => field.onChange(formatCoins(amount));
  const maxAmount = amountLimit.max;
  return (
    <>
      <FormLayout form={form} action={t`Top up for free`}>
        {withPacks && (
          <fieldset aria-label={t`Quick amounts`} className={styles.packs}>
            {packsOf(info).map(([amount, text]) => (
              <button
                key={amount}
                type="button"
                aria-pressed={amount === chosen}
                disabled={amount > maxAmount}
                onClick={() => choose(amount)}
              >
                <Coin />
                {text}
              </button>
            ))}
          </fieldset>
        )}
        <AmountField {...field} label={t`Amount`} required />
        {!withPacks && (
          <Chips
            label={t`Quick amounts`}
            options={packsOf(info).filter(([amount]) => amount <= maxAmount)}
            value={chosen}
            onChange={choose}
          />
        )}
        <PendingWriteNote kind="deposit" />
      </FormLayout>
      {offer?.answer && <LimitsOffer onAnswer={offer.answer} />}
    </>
  );
}

function Allowance({ info }: { info: Info }) {
  const { t } = useLingui();
  const rows: [string, string][] = [
    [t`Left today`, `${formatCoins(info.allowanceLeft)} / ${formatCoins(info.dailyAllowance)}`],
    [t`Renews`, formatMoment(info.renewsAt)],
  ];
  if (info.limitLeft !== null) rows.push([t`Left under your own limit`, formatCoins(info.limitLeft)]);
  return (
    <Card title={t`Daily allowance`}>
      <Meter label={t`Left today`} value={info.allowanceLeft} max={info.dailyAllowance} />
      <FactList rows={rows} />
    </Card>
  );
}

/** The new template starts with preset amounts. The base template starts with the allowance and a plain form. */
function Deposit() {
  const { t } = useLingui();
  const isNew = templatesOf(useSiteStatus().value?.info.mobileTemplate).deposit === 'new';
  return (
    <>
      {isNew ? (
        <WalletCard />
      ) : (
        <Card title={t`Play-money balance`}>
          <Balance />
        </Card>
      )}
      <Note>{t`Top-ups are free. You never pay, and coins cannot be turned into money.`}</Note>
      <WhenLoaded state={useFreshResource(cashierInfo, {})}>
        {(info) => (
          <>
            {!isNew && <Allowance info={info} />}
            {info.break ? <BreakNote of={info.break} /> : <TopUpForm info={info} withPacks={isNew} />}
            {isNew && <Allowance info={info} />}
          </>
        )}
      </WhenLoaded>
      <ListRows>
        <Link to="/m/saferPlay">
          <Row icon={timer} label={t`Limits and breaks`} />
        </Link>
      </ListRows>
    </>
  );
}

export function DepositScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Top up`}>
      <Deposit />
    </MemberPage>
  );
}
