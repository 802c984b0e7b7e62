import { useLingui } from '@lingui/react/macro';
import { collectRebate, rebateInfo } from '#contract/rewards/rewards.ts';
import { send } from '#src/data/client.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { formatMoment, formatRate, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { usePendingWrite } from '#src/domain/writes/records.ts';
import { sendOnce } from '#src/domain/writes/send-once.ts';
import { Coin } from '#src/ui/coin.tsx';
import { Button } from '#src/ui/controls/button.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { ActionError, Card, CoinChange, FactList, Line, Lines, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PendingWriteNote } from '#src/widgets/member/write-notices.tsx';
import styles from './rewards.module.css';

function Rebate() {
  const { t } = useLingui();
  const action = useAction();
  const pending = usePendingWrite('rebate');
  async function collect() {
    const rebate = await sendOnce(collectRebate, {}, (call, idempotencyKey) => send(call, { idempotencyKey }));
    if (!rebate) return;
    const coins = formatCoins(rebate.amount);
    showToast(t`${coins} coins added.`);
  }
  return (
    <WhenLoaded state={useFreshResource(rebateInfo, {})}>
      {({ amount, turnover, rateBasisPoints, rank, rates, collected }) => (
        <>
          <Card
            title={t`Ready to collect`}
            note={t`A share of what you stake comes back, win or lose. Free and cancelled rounds do not count.`}
          >
            <p className={styles.figure} data-testid="rebate">
              <Coin />
              {formatCoins(amount)}
            </p>
            <FactList
              rows={[
                [t`Staked since you last collected`, formatCoins(turnover)],
                [t`Your rate at VIP ${rank}`, formatRate(rateBasisPoints)],
              ]}
            />
            {/* The button is enabled only when there is an amount, so this refusal means that another device
               collected it. */}
            <ActionError of={action.failureCode === 'claim.not_ready' ? { error: t`Already collected.` } : action} />
            <PendingWriteNote kind="rebate" />
            <Button
              primary
              wide
              busy={action.busy}
              disabled={amount === 0 && pending?.state !== 'unknown'}
              onClick={() => action.run(collect)}
            >{t`Collect`}</Button>
          </Card>
          <Card title={t`Rates by level`}>
            <FactList rows={rates.map((rate, index) => [`VIP ${index + 1}`, formatRate(rate)])} />
          </Card>
          {collected.length > 0 && (
            <Card title={t`Latest rebates`}>
              <Lines>
                {collected.map((rebate) => (
                  <li key={rebate.id}>
                    <Line
                      title={formatMoment(rebate.createdAt)}
                      note={`${formatCoins(rebate.turnover)} × ${formatRate(rebate.rateBasisPoints)}`}
                      value={<CoinChange amount={rebate.amount} />}
                    />
                  </li>
                ))}
              </Lines>
            </Card>
          )}
        </>
      )}
    </WhenLoaded>
  );
}

export function RebateScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Rebate`} offered={useVisible().rebate}>
      <Rebate />
    </MemberPage>
  );
}
