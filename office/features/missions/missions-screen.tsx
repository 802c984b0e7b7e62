import { useLingui } from '@lingui/react/macro';
import { Badge, Text } from '@mantine/core';
import { formatShortCoins } from '#contract/core/coins.ts';
import { isYesOrNo } from '#contract/rewards/mission-rules.ts';
import { staffMissions, type ListedMission } from '#contract/staff/missions.ts';
import { staffTicketTypes } from '#contract/staff/tickets.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ImportLink } from '#office/shared/import-link.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { ButtonLink, TextLink } from '#office/shared/links.tsx';
import { DataTable, type Column } from '#office/shared/lists/data-table.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { formatTime } from '#office/shared/times.ts';
import { useMissionNames } from './mission-names.ts';

export function MissionsScreen() {
  const { t, i18n } = useLingui();
  const { goals, schedules } = useMissionNames();
  const read = useRead(staffMissions, {});
  const types = useRead(staffTicketTypes, {}).data?.types;
  const states = { scheduled: t`Scheduled`, running: t`Running`, ended: t`Ended`, hidden: t`Hidden` };

  function rewardOf({ amount, ticket }: ListedMission) {
    const coins = formatShortCoins(amount);
    const type = types?.find(({ id }) => id === ticket);
    return [amount > 0 && t`${coins} coins`, type ? inOwnLanguage(type.title) : ticket].filter(Boolean).join(' + ');
  }
  function periodOf({ startsAt, endsAt }: ListedMission) {
    const [start, end] = [startsAt && formatTime(startsAt), endsAt && formatTime(endsAt)];
    if (start && end) return `${start} – ${end}`;
    return start ? t`From ${start}` : end && t`Until ${end}`;
  }
  const columns: Column<ListedMission>[] = [
    {
      title: t`Mission`,
      cell: ({ id, title, goal }) => (
        <TextLink to="/promotions/missions/edit/$id" params={{ id }}>
          {inOwnLanguage(title) || goals[goal]}
        </TextLink>
      ),
    },
    {
      title: t`Goal`,
      cell: ({ goal, target }) => (isYesOrNo(goal) ? goals[goal] : `${goals[goal]}: ${i18n.number(target)}`),
    },
    { title: t`Repeats`, cell: ({ schedule }) => schedules[schedule] },
    { title: t`Reward`, cell: rewardOf },
    {
      title: t`Status`,
      cell: (mission) => (
        <div>
          <Badge color={mission.state === 'running' ? 'green' : undefined} miw="max-content">
            {states[mission.state]}
          </Badge>
          <Text size="xs" c="dimmed">
            {periodOf(mission)}
          </Text>
        </div>
      ),
    },
    { title: t`Position`, cell: ({ position }) => position, isNumber: true },
  ];
  return (
    <Screen
      title={t`Missions`}
      actions={
        <>
          <ImportLink kind="missions" />
          <ButtonLink to="/promotions/missions/new">{t`Add a mission`}</ButtonLink>
        </>
      }
    >
      <ReadState read={read}>
        {({ missions }) => (
          <>
            <DataTable
              label={t`Missions`}
              columns={columns}
              rows={missions}
              keyOf={({ id }) => id}
              empty={t`There are no missions yet.`}
            />
            {missions.some(({ state }) => state === 'hidden') && (
              <Text
                size="sm"
                c="dimmed"
              >{t`A mission is hidden while the settings turn off what it needs, or while it has nothing to give.`}</Text>
            )}
          </>
        )}
      </ReadState>
    </Screen>
  );
}
