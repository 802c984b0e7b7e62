import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import {
  agentContractList,
  answerContract,
  type Contract,
  type ContractKind,
  type ContractTerms,
} from '#contract/agents/agent-contracts.ts';
import { contractRequests } from '#contract/agents/contract-requests.ts';
import { send } from '#src/data/client.ts';
import { announcementDate } from '#src/domain/content/content-dates.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import {
  formatMoment,
  formatRate,
  latest,
  reload,
  replaceSavedCopy,
  useFreshResource,
} from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { ActionError, Caption, Card, FactList, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import styles from './agent-screen.module.css';
import { Payments } from './payments.tsx';

function Terms({ terms: { period, basis, tiers } }: { terms: ContractTerms }) {
  const { t } = useLingui();
  const periods = { hour: t`Every hour`, day: t`Every day`, week: t`Every week`, month: t`Every month` };
  return (
    <>
      <FactList
        rows={[
          [t`Paid`, periods[period]],
          [t`A share of`, basis === 'net' ? t`Stakes less returns` : t`Turnover`],
        ]}
      />
      <table className={styles.tiers}>
        <thead>
          <tr>
            <th>{t`Turnover from`}</th>
            <th>{t`Active members`}</th>
            <th>{t`Rate`}</th>
          </tr>
        </thead>
        <tbody>
          {tiers.map((tier, index) => (
            <tr key={index}>
              <td>{formatCoins(tier.minTurnover)}</td>
              <td>{tier.minActiveMembers}</td>
              <td>{formatRate(tier.rateBasisPoints)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Caption>{t`In each period, the best tier that your downline reaches is the one that pays. Pay is in play coins, and comes from the site, never from your members.`}</Caption>
    </>
  );
}

function Answer({ id, kind }: { id: string; kind: ContractKind }) {
  const { t } = useLingui();
  const [accept, setAccept] = useState<boolean>();
  const action = useAction();
  const close = () => setAccept(undefined);
  // Refreshing the list removes the offer's card and this dialog, so the reason is shown in a toast.
  async function explain(error: unknown): Promise<never> {
    if (asFailure(error).code === 'contract.not_open') {
      const [fresh] = await Promise.all([latest(agentContractList, { kind }), reload(contractRequests)]);
      const isReplaced = fresh?.contracts.some((other) => other.status === 'offered' && other.id !== id);
      showToast(
        isReplaced ? t`That offer was replaced. Read the new one before you answer.` : refusalText(asFailure(error)),
        'error',
      );
    }
    throw error;
  }
  async function answer() {
    const contracts = await send(answerContract, { id, accept: Boolean(accept) }).catch(explain);
    await reload(contractRequests);
    await replaceSavedCopy(agentContractList, { kind }, contracts);
    showToast(accept ? t`The contract is in force.` : t`You have declined the offer.`);
  }
  return (
    <div className={styles.answers}>
      <Button wide aria-haspopup="dialog" onClick={() => setAccept(false)}>{t`Decline`}</Button>
      <Button wide primary aria-haspopup="dialog" onClick={() => setAccept(true)}>{t`Accept`}</Button>
      {accept !== undefined && (
        <Dialog title={t`Confirmation`} onClose={close}>
          <p>
            {accept
              ? t`It counts from now, and replaces any contract of this kind.`
              : t`Once declined, this offer cannot be accepted.`}
          </p>
          <ActionError of={action} />
          <DialogActions>
            <Button onClick={close}>{t`Cancel`}</Button>
            <Button primary busy={action.busy} onClick={() => action.run(answer)}>{t`Confirm`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}

function ContractCard({
  contract: { id, status, terms, offeredAt, expiresAt, answeredAt },
  kind,
}: {
  contract: Contract;
  kind: ContractKind;
}) {
  const { t } = useLingui();
  const titles = {
    offered: t`New offer`,
    accepted: t`In force`,
    declined: t`Declined`,
    withdrawn: t`Withdrawn by the site`,
    ended: t`Ended`,
    lapsed: t`Lapsed`,
  };
  const until = status === 'offered' && expiresAt && formatMoment(expiresAt);
  return (
    <Card
      title={titles[status]}
      note={`#${id} · ${until ? t`Open until ${until}` : announcementDate(answeredAt ?? offeredAt)}`}
    >
      <Terms terms={terms} />
      {status === 'offered' && <Answer id={id} kind={kind} />}
    </Card>
  );
}

function Contracts({ kind }: { kind: ContractKind }) {
  const { t } = useLingui();
  const isCurrent = ({ status }: Contract) => status === 'offered' || status === 'accepted';
  const card = (contract: Contract) => <ContractCard key={contract.id} contract={contract} kind={kind} />;
  return (
    <WhenLoaded state={useFreshResource(agentContractList, { kind })}>
      {({ contracts, payments }) => (
        <>
          {contracts.length === 0 && (
            <EmptyState title={t`No contract`} text={t`An offer from our staff will appear here.`} />
          )}
          {contracts.filter(isCurrent).map(card)}
          {payments.length > 0 && <Payments payments={payments} />}
          {contracts.filter((contract) => !isCurrent(contract)).map(card)}
        </>
      )}
    </WhenLoaded>
  );
}

export function SalaryScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Daily salary contract`}>
      <Contracts kind="salary" />
    </MemberPage>
  );
}

export function DividendScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Dividend contract`}>
      <Contracts kind="dividend" />
    </MemberPage>
  );
}

export function HourlyScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Hourly salary contract`}>
      <Contracts kind="hourly" />
    </MemberPage>
  );
}
