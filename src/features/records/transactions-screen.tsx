import arrow from 'icon:arrow-up-right';
import dice from 'icon:dice-five';
import gift from 'icon:gift';
import plus from 'icon:plus';
import trophy from 'icon:trophy';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import {
  ENTRY_CATEGORIES,
  transactionRecord,
  type Entry,
  type EntryCategory,
  type EntryKind,
} from '#contract/play/records.ts';
import { useLocalize } from '#src/domain/content/use-localize.ts';
import { formatMoment, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { usePeriod } from '#src/domain/member/use-period.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Card, CoinChange, FactList, Line, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { Chips } from '#src/widgets/layout/chips.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PagedLines } from '#src/widgets/member/paged-lines.tsx';
import { daysCovered, PeriodPicker } from '#src/widgets/member/period-picker.tsx';

const ICONS: Record<EntryCategory, string> = {
  deposit: plus,
  withdrawal: arrow,
  stake: dice,
  win: trophy,
  reward: gift,
};

function EntryLine({
  entry: { id, kind, title, category, amount, balanceAfter, createdAt },
  fallbackTitle,
}: {
  entry: Entry;
  fallbackTitle: string;
}) {
  const { t } = useLingui();
  const names: Partial<Record<string, string>> = {
    deposit: t`Top-up`,
    withdrawal: t`Withdrawal`,
    account_close: t`Account closed`,
    trial_end: t`Trial ended`,
    bet: t`Stake`,
    rollback: t`Stake returned`,
    win: t`Return`,
    welcome: t`Welcome gift`,
    promotion: t`Promotion`,
    sign_in: t`Daily sign-in`,
    mission: t`Mission`,
    level_up: t`Level-up bonus`,
    ticket: t`Ticket`,
    rebate: t`Rebate`,
    commission: t`Commission`,
  } satisfies Record<Exclude<EntryKind, 'adjustment'>, string>;
  const name = useLocalize()(title);
  const balance = formatCoins(balanceAfter);
  return (
    <li>
      <Line
        icon={ICONS[category]}
        title={name || (names[kind] ?? fallbackTitle)}
        note={`${formatMoment(createdAt)} · #${id}`}
        value={<CoinChange amount={amount} />}
        valueNote={t`Balance ${balance}`}
      />
    </li>
  );
}

function Transactions() {
  const { t } = useLingui();
  const { period, search, change } = usePeriod();
  const category = ENTRY_CATEGORIES.find((name) => name === search.category);
  const input = { ...period, category };
  const names: Record<EntryCategory, string> = {
    deposit: t`Top-ups`,
    withdrawal: t`Withdrawals`,
    stake: t`Stakes`,
    win: t`Returns`,
    reward: t`Rewards`,
  };
  const options: [string, string][] = [['', t`All`], ...Object.entries(names)];
  const state = useFreshResource(transactionRecord, input);
  // The totals are the same for every category, so they use their own request and do not flicker when it changes.
  const allCategories = useFreshResource(transactionRecord, period);
  return (
    <>
      <PeriodPicker />
      <WhenLoaded state={allCategories}>
        {(record) => (
          <>
            <Card title={t`Totals`} note={daysCovered(record)}>
              <FactList
                rows={[
                  [t`Opening balance`, formatCoins(record.opening)],
                  ...ENTRY_CATEGORIES.map((name): [string, ReactNode] => [
                    names[name],
                    <CoinChange key={name} amount={record.totals[name]} />,
                  ]),
                  [t`Closing balance`, formatCoins(record.closing)],
                ]}
              />
            </Card>
            <Chips
              label={t`Kind of transaction`}
              options={options}
              value={category ?? ''}
              onChange={(chosen) => change({ category: chosen })}
            />
            <WhenLoaded state={state}>
              {(first) =>
                first.entries.length === 0 ? (
                  <EmptyState title={t`No transactions`} text={t`There is nothing in this period.`}>
                    {category && <Button onClick={() => change({ category: '' })}>{t`Clear filters`}</Button>}
                  </EmptyState>
                ) : (
                  <Card>
                    <PagedLines
                      key={JSON.stringify(input)}
                      call={transactionRecord}
                      first={first}
                      inputFor={(before) => ({ ...input, before })}
                    >
                      {({ entries }) =>
                        entries.map((entry) => (
                          <EntryLine key={entry.id} entry={entry} fallbackTitle={names[entry.category]} />
                        ))
                      }
                    </PagedLines>
                  </Card>
                )
              }
            </WhenLoaded>
          </>
        )}
      </WhenLoaded>
    </>
  );
}

export function TransactionsScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Transactions`} offered={useVisible().transactions}>
      <Transactions />
    </MemberPage>
  );
}
