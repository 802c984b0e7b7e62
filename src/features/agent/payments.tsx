import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Payment } from '#contract/agents/agent-contracts.ts';
import { announcementDate } from '#src/domain/content/content-dates.ts';
import { formatMoment, formatRate } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { clockTime } from '#src/domain/site/brand-time.ts';
import { Card, CoinChange, FactList, Line, Lines } from '#src/widgets/layout/cards.tsx';
import styles from './payments.module.css';

/** A period of whole days is shown as dates. Any other period is shown with its times. */
function periodEnds({ startsAt, endsAt }: Payment): [string, string?] {
  if (endsAt === undefined) return [formatMoment(startsAt)];
  const [from, to] = [announcementDate(startsAt), announcementDate(endsAt - 1)];
  if ([startsAt, endsAt].every((moment) => clockTime(moment) === '00:00')) return from === to ? [from] : [from, to];
  return [formatMoment(startsAt), from === to ? clockTime(endsAt) : formatMoment(endsAt)];
}

function Period({ of }: { of: Payment }) {
  const [start, end] = periodEnds(of);
  return (
    <>
      <span className={styles.moment}>{end ? `${start} –` : start}</span>{' '}
      {end && <span className={styles.moment}>{end}</span>}
    </>
  );
}

function PaymentLine({ payment }: { payment: Payment }) {
  const { t } = useLingui();
  const { paidAt, basis, turnover, net, activeMembers, rateBasisPoints, amount } = payment;
  const isOfNet = basis === 'net' && net !== undefined;
  const rate = formatRate(rateBasisPoints);
  const when = paidAt && formatMoment(paidAt);

  const rows: [string, ReactNode][] = [[t`Turnover`, formatCoins(turnover)]];
  if (activeMembers !== undefined) rows.push([t`Active members`, activeMembers]);
  if (isOfNet) rows.push([t`Stakes less returns`, <CoinChange key="net" amount={net} />]);
  const base = formatCoins(isOfNet ? Math.max(0, net) : turnover);
  if (!basis) rows.push([t`Rate`, rate]);
  else rows.push([t`Your share`, rateBasisPoints > 0 ? t`${rate} of ${base}` : t`No tier reached`]);

  return (
    <li className={styles.payment}>
      <Line title={<Period of={payment} />} note={when && t`Paid ${when}`} value={<CoinChange amount={amount} />} />
      <FactList rows={rows} />
    </li>
  );
}

/** Lists the payments, each with the figures that decided its tier and the amount that its rate applied to. */
export function Payments({ payments }: { payments: Payment[] }) {
  const { t } = useLingui();
  return (
    <Card title={t`Latest payments`}>
      <Lines>
        {payments.map((payment) => (
          <PaymentLine key={payment.id} payment={payment} />
        ))}
      </Lines>
    </Card>
  );
}
