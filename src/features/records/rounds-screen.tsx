import caret from 'icon:caret-right';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { gameRecord, type Round } from '#contract/play/records.ts';
import { formatMoment, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { usePeriod } from '#src/domain/member/use-period.ts';
import { formatCoins, localNumber } from '#src/domain/preferences/numbers.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { Card, CoinChange, FactList, Line, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PagedLines } from '#src/widgets/member/paged-lines.tsx';
import { daysCovered, PeriodPicker } from '#src/widgets/member/period-picker.tsx';
import { ReceiptSheet } from './receipt-sheet.tsx';

function RoundLine({ round, onOpen }: { round: Round; onOpen: () => void }) {
  const { t } = useLingui();
  const stake = formatCoins(round.stake);
  const result = {
    open: t`Waiting`,
    cancelled: t`Cancelled`,
    settled: <CoinChange amount={round.won - round.stake} />,
  };
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={onOpen}>
        <Line
          title={round.gameName}
          note={formatMoment(round.startedAt)}
          value={result[round.status]}
          valueNote={t`Stake ${stake}`}
        >
          <Icon svg={caret} size={16} />
        </Line>
      </button>
    </li>
  );
}

function Rounds() {
  const { t } = useLingui();
  const { period } = usePeriod();
  const [opened, setOpened] = useState<Round>();
  return (
    <>
      <PeriodPicker />
      <WhenLoaded state={useFreshResource(gameRecord, period)}>
        {(record) => (
          <>
            <Card title={t`Totals`} note={daysCovered(record)}>
              <FactList
                tiles
                rows={[
                  [t`Rounds`, localNumber(record.totals.rounds.toLocaleString('en-US'))],
                  [t`Net result`, <CoinChange key="net" amount={record.totals.won - record.totals.stake} />],
                  [t`Stakes`, formatCoins(record.totals.stake)],
                  [t`Returns`, formatCoins(record.totals.won)],
                ]}
              />
            </Card>
            {record.rounds.length === 0 ? (
              <EmptyState title={t`No rounds`} text={t`There is nothing in this period.`} />
            ) : (
              <Card>
                <PagedLines
                  key={JSON.stringify(period)}
                  call={gameRecord}
                  first={record}
                  inputFor={(before) => ({ ...period, before })}
                >
                  {({ rounds }) =>
                    rounds.map((round) => <RoundLine key={round.id} round={round} onOpen={() => setOpened(round)} />)
                  }
                </PagedLines>
              </Card>
            )}
          </>
        )}
      </WhenLoaded>
      {opened && <ReceiptSheet round={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function RoundsScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Play history`} offered={useVisible().playHistory}>
      <Rounds />
    </MemberPage>
  );
}
