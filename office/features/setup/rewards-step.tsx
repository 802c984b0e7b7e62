import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Text } from '@mantine/core';
import { staffUseProposedRewards, type ProposedKey } from '#contract/staff/setup.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { DataTable } from '#office/shared/lists/data-table.tsx';
import type { Setup } from './steps.ts';

const LABELS: Record<ProposedKey, MessageDescriptor> = {
  'wallet.welcomeCoins': msg`Welcome coins`,
  'wallet.trialCoins': msg`Coins for a trial account`,
  'wallet.dailyTopUpCoins': msg`Daily top-up allowance`,
  'rewards.signInCoins': msg`Coins for each day of sign-ins`,
  'rewards.missionCoins': msg`Coins for a mission`,
};

export function RewardsStep({ setup: { rewards } }: { setup: Setup }) {
  const { t, i18n } = useLingui();
  const adopt = useWrite(staffUseProposedRewards, { showsFailure: true });
  const amounts = (coins: number | number[]) =>
    [coins]
      .flat()
      .map((amount) => i18n.number(amount))
      .join(' · ');
  const isAdopted = rewards.every(({ value, proposed }) => amounts(value) === amounts(proposed));
  return (
    <Section title={t`Amounts at which coins matter`}>
      <Text>{t`A reward means little beside a large free top-up. At the proposed amounts, a sign-in pays at least half as much as a day's top-up, and the top-up alone still lasts for many rounds.`}</Text>
      <DataTable
        label={t`Rewards`}
        rows={rewards}
        keyOf={({ key }) => key}
        empty=""
        columns={[
          { title: t`Setting`, cell: ({ key }) => t(LABELS[key]) },
          { title: t`In use`, cell: ({ value }) => amounts(value) },
          { title: t`Proposed`, cell: ({ proposed }) => amounts(proposed) },
        ]}
      />
      <FailureAlert error={adopt.error} />
      {isAdopted && <Alert color="green">{t`The proposed amounts are in use.`}</Alert>}
      <Group gap="xs">
        {!isAdopted && (
          <Button loading={adopt.isPending} onClick={() => adopt.mutate({})}>{t`Use the proposed amounts`}</Button>
        )}
        <ButtonLink to="/settings" search={{ tab: 'rewards' }} variant="default">{t`Choose other amounts`}</ButtonLink>
      </Group>
    </Section>
  );
}
